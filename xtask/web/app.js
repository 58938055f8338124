// Puts the app into the site: its wasm and parts, its scripts and styles, the workers, and the page that names them.
// Usage: node app.js DIST

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OPENING_ON_DEAL } from "./games.js";
import { DEFINED } from "./locales.js";
import { PREVIEW_TAGS } from "./preview.js";
import { dealSheet, showSheet, styleSheet } from "./styles.js";

const dist = process.argv[2];
const WORKSHOP = "target/app";
const TRUNK_OUTPUT = "target/page";

/** First visits start on these, so they come without the show's styles. */
const PLAIN_PARTS = ["home", "rack_five", "saved"];

/** As static/requirements.js and the README state them. */
const OLDEST_BROWSERS = ["safari16", "chrome108", "firefox121"];

/**
 * Modules of two builds would corrupt each other's memory, so each file is named after what it holds.
 * @param {string} name
 * @param {string} extension
 * @param {Buffer | string} content
 * @returns {string} its path in the site
 */
function publish(name, extension, content) {
  const path = `${name}-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.${extension}`;
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), content);
  return path;
}

/**
 * @param {string} contents
 * @param {import("esbuild").BuildOptions} options
 * @param {"js" | "css"} loader
 * @returns {Promise<string>}
 */
async function compile(contents, options, loader = "js") {
  const stdin = { contents, resolveDir: ".", loader };
  const usual = { stdin, bundle: true, minify: true, target: OLDEST_BROWSERS };
  return (await build({ ...usual, ...options, write: false })).outputFiles[0].text;
}

/** @type {Map<string, string[]>} */
const hashesByImport = new Map();

/**
 * Each import's name ends in a hash, which cannot be compressed. A count of the same length keeps them apart as well.
 * @param {string} code the wasm or its glue
 * @returns {string}
 */
function withPlainImports(code) {
  return code.replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, (_, name, hash) => {
    const hashes = [...new Set([...(hashesByImport.get(name) ?? []), hash])];
    hashesByImport.set(name, hashes);
    return name + String(hashes.indexOf(hash)).padStart(hash.length, "0");
  });
}

rmSync(join(dist, "parts"), { recursive: true, force: true });
readdirSync(dist)
  .filter((name) => name.startsWith("app-"))
  .forEach((name) => rmSync(join(dist, name)));
cpSync(TRUNK_OUTPUT, dist, { recursive: true });

/** @type {Record<string, string[]>} */
const modulesByPart = JSON.parse(readFileSync(join(WORKSHOP, "parts.json"), "utf8"));
/** @type {(module: string) => string} */
const publishModule = (module) =>
  publish(`parts/${module.split(".")[0]}`, "wasm", readFileSync(join(WORKSHOP, module)));
/** @type {(css: string) => Promise<string>} */
const compileStyles = (css) => compile(css, { external: ["fonts/*", "faces.svg"] }, "css");
const isWhole = Object.keys(modulesByPart).length === 0;
const show = isWhole ? [] : [publish("parts/show", "css", await compileStyles(showSheet()))];
const deal = isWhole ? [] : [publish("parts/deal", "css", await compileStyles(dealSheet()))];
/** @type {(part: string) => string[]} */
const sheetsOf = (part) => [
  ...(OPENING_ON_DEAL.some((id) => part.startsWith(id.replaceAll("-", "_"))) ? deal : []),
  ...(PLAIN_PARTS.includes(part) ? [] : show),
];
const parts = Object.entries(modulesByPart).map(([name, modules]) => ({
  name,
  files: [...modules.map(publishModule), ...sheetsOf(name)],
}));

// In place of the splitter's own, which knows nothing of the merged modules.
const loaders = parts.map(
  ({ name, files }) => `export const __wasm_split_load_${name} = loaderOf(${JSON.stringify(files)}, () => initSync());`,
);
writeFileSync(
  join(WORKSHOP, "link.js"),
  `import { initSync } from "./app.js";
  import { loaderOf } from "../../static/parts.js";
  ${loaders.join("\n")}`,
);

const main = withPlainImports(readFileSync(join(WORKSHOP, "app_bg.wasm"), "latin1"));
const wasm = publish("app", "wasm", Buffer.from(main, "latin1"));
const start = `import init from "./${WORKSHOP}/app.js"; init({ module_or_path: "${wasm}" });`;
const script = publish(
  "app",
  "js",
  withPlainImports(await compile(start, { format: "esm", logOverride: { "duplicate-object-key": "silent" } })),
);
writeFileSync(join(dist, "app.css"), await compileStyles(styleSheet(isWhole ? dealSheet() + showSheet() : "")));

// Even a browser that is too old for the app must be able to parse these two, to be told so.
const FOR_ANY_BROWSER = { target: "es2015", define: DEFINED };
writeFileSync(join(dist, "boot.js"), await compile('import "./static/boot.js";', FOR_ANY_BROWSER));
const filesByPart = Object.fromEntries(parts.map(({ name, files }) => [name, files]));
const preloading = await compile(
  `import { preload } from "./static/preload.js"; preload(...${JSON.stringify([filesByPart, OPENING_ON_DEAL])});`,
  { ...FOR_ANY_BROWSER, define: { LOCALES: DEFINED.LOCALES } },
);

const tags = [
  ...PREVIEW_TAGS,
  `<link rel="preload" as="fetch" crossorigin href="${wasm}">`,
  `<script>${preloading.trim()}</script>`,
  '<link rel="stylesheet" href="app.css">',
  '<script src="boot.js"></script>',
  `<script type="module" src="${script}"></script>`,
];
const page = join(dist, "index.html");
writeFileSync(
  page,
  readFileSync(page, "utf8").replace(/<meta name="?app"?\s*\/?>/, () => tags.join("")),
);
