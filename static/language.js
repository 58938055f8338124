// The language of the interface, before the app can say.

/** @returns {string} */
export function language() {
  const listed = (/** @type {string | null} */ code) => LOCALES.find((locale) => locale === code);
  const preferred = listed(navigator.language.split("-")[0]) ?? LOCALES[0];
  try {
    return listed(localStorage.getItem("parlour-lang")) ?? preferred;
  } catch {
    return preferred;
  }
}
