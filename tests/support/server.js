// Serves a folder under a sub-path. Usage: node server.js FOLDER PORT SUB_PATH
// A file with a sibling named FILE.cut is dropped half-way through.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const [folder, port, subPath] = process.argv.slice(2);
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

const compressible = readdirSync(folder).filter((name) => process.env.GZIP_SITE && extname(name) in TYPES);
const zipped = new Map(compressible.map((name) => [join(folder, name), gzipSync(readFileSync(join(folder, name)))]));

createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const file = join(folder, pathname.slice(subPath.length) || "index.html");
  if (!pathname.startsWith(subPath) || !existsSync(file)) return response.writeHead(404).end();
  const body = zipped.get(file) ?? readFileSync(file);
  if (zipped.has(file)) response.setHeader("Content-Encoding", "gzip");
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Content-Length": body.length, "Cache-Control": "no-store" });
  if (existsSync(`${file}.cut`)) response.write(body.subarray(0, body.length / 2), () => response.destroy());
  else response.end(body);
}).listen(Number(port), "127.0.0.1", () => console.log("listening"));
