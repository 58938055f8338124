// Loads a part of the app that the build has cut out of the wasm: see `parlour_kit::part!`.

/** @typedef {WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table }} Main */

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * @param {string} href
 * @returns {Promise<unknown>}
 */
function addStyles(href) {
  return new Promise((onload, fail) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
    link.onerror = () => {
      link.remove();
      fail(new Error(href));
    };
    // The show's styles have the last word, whichever sheet was wanted first.
    document.head.insertBefore(link, document.querySelector("link[rel=stylesheet][href^='parts/show']"));
  });
}

/**
 * Once, unless it fails. Starting a module again would reset its data.
 * @param {string} path
 * @param {Main} main
 * @returns {Promise<unknown>}
 */
function load(path, main) {
  const start = async () => WebAssembly.instantiate(await (await fetch(path)).arrayBuffer(), { main });
  const loading = loads.get(path) ?? (path.endsWith(".css") ? addStyles(path) : start());
  loads.set(path, loading);
  loading.catch(() => loads.delete(path));
  return loading;
}

/**
 * What the wasm calls to have one part. It is answered through a function in its table.
 * @param {string[]} files
 * @param {() => Main} started
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loaderOf = (files, started) => async (callback, data) => {
  const main = started();
  const outcomes = await Promise.allSettled(files.map((path) => load(path, main)));
  const failures = outcomes.filter((outcome) => outcome.status === "rejected");
  failures.forEach(({ reason }) => console.warn("could not load a part:", reason));
  main.__indirect_function_table.get(callback)(data, failures.length === 0);
};
