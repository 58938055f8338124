// What the build writes into these scripts.

/** The first stands in for any other. */
declare const LOCALES: string[];
/** By locale, and then by key. */
declare const BOOT_TEXT: Record<string, Record<string, string>>;
