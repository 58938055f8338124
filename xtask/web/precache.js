// Names the build after its content, and writes the service worker with the list of its files.
// Usage: node precache.js DIST

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const dist = process.argv[2];

/** @returns {{ path: string, integrity: string, bytes: number }[]} */
function listFiles() {
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" }).sort();
  return paths
    .filter((path) => path !== "sw.js" && statSync(join(dist, path)).isFile())
    .map((path) => {
      const content = readFileSync(join(dist, path));
      const integrity = `sha256-${createHash("sha256").update(content).digest("base64")}`;
      return { path: path.replaceAll("\\", "/"), integrity, bytes: content.length };
    });
}

const id = createHash("sha256")
  .update(JSON.stringify(listFiles()) + readFileSync("sw/sw.ts", "utf8"))
  .digest("hex")
  .slice(0, 10);
const page = join(dist, "index.html");
writeFileSync(page, readFileSync(page, "utf8").replace("BUILD_ID", id));

await build({
  entryPoints: ["sw/sw.ts"],
  outdir: dist,
  bundle: true,
  minify: true,
  define: { BUILD: JSON.stringify(id), FILES: JSON.stringify(listFiles()) },
});
