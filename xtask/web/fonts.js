// The fonts that the site holds.

/** Family, weight, and file name with `*` for the subset. */
const FONTS = [
  ["Be Vietnam Pro", "400", "@fontsource/be-vietnam-pro/files/be-vietnam-pro-*-400-normal"],
  ["Be Vietnam Pro", "600 700", "@fontsource/be-vietnam-pro/files/be-vietnam-pro-*-600-normal"],
  ["Bungee", "400", "@fontsource/bungee/files/bungee-*-400-normal"],
  ["Paytone One", "400", "@fontsource/paytone-one/files/paytone-one-*-400-normal"],
  ["Fraunces", "400 700", "@fontsource-variable/fraunces/files/fraunces-*-wght-normal"],
  ["Space Grotesk", "400 700", "@fontsource-variable/space-grotesk/files/space-grotesk-*-wght-normal"],
  ["IBM Plex Sans", "400", "@fontsource/ibm-plex-sans/files/ibm-plex-sans-*-400-normal"],
  ["IBM Plex Sans", "600 700", "@fontsource/ibm-plex-sans/files/ibm-plex-sans-*-600-normal"],
  ["Inter", "400 700", "@fontsource-variable/inter/files/inter-*-wght-normal"],
  ["Caprasimo", "400", "@fontsource/caprasimo/files/caprasimo-*-400-normal"],
  ["Figtree", "400 700", "@fontsource-variable/figtree/files/figtree-*-wght-normal"],
  ["B612 Mono", "700", "@fontsource/b612-mono/files/b612-mono-latin-700-normal"],
];

/** What our text needs, and the one that the styles ask for. Accents come as whole letters, so no mark is placed. */
export const FEATURES = ["ccmp", "kern", "liga", "locl", "rvrn", "tnum"];

/** What is kept of a variable font. */
export const WEIGHTS = { min: 400, max: 700 };

/** @type {(first: number, last: number) => string} */
const span = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

// The later face wins, so the extended file is fetched only for the letters that the basic one lacks.
const LATIN = {
  name: "latin",
  letters: `${span(0x20, 0xff)}${span(0x2000, 0x203a)}ıŒœʼ€™↑↓−`,
  range: "",
};
const EXTENDED = {
  name: "latin-ext",
  letters: span(0x100, 0x17f) + span(0x218, 0x21b),
  range: "unicode-range: U+0100-0130, U+0132-0151, U+0154-017F, U+0218-021B;",
};
const TURKISH = { name: "latin-ext", letters: "ĞğİŞş", range: "unicode-range: U+011E-011F, U+0130, U+015E-015F;" };

/** These set only Rack Five's themes, whose words are English, so they need no more than the interface's letters. */
const THEMED = ["Space Grotesk", "IBM Plex Sans", "Inter", "Caprasimo", "Figtree"];

/** For a font with no `*`. B612 Mono's colon sits off centre, so punctuation is left to the interface's font. */
const DIGITS = { name: "", letters: span(0x30, 0x39), range: "unicode-range: U+0030-0039;" };

export const FACES = FONTS.flatMap(([family, weight, file]) =>
  (file.includes("*") ? [LATIN, THEMED.includes(family) ? TURKISH : EXTENDED] : [DIGITS]).map(
    ({ name, letters, range }) => ({
      family,
      weight,
      file: `${file.replace("*", name)}.woff2`,
      letters,
      range,
    }),
  ),
);
