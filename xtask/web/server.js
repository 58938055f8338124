// Serves a folder to this machine alone, for people and for the tests.
// Usage: node server.js FOLDER [--port=N] [--path=/SUB/PATH/] [--live]
// A file with a sibling FILE.gz is sent compressed, and one with a sibling FILE.cut is dropped half-way through.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USUAL_PORT = 8080;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string" }, path: { type: "string", default: "/" }, live: { type: "boolean" } },
});
const [folder] = positionals;
const sendFile = sirv(folder, { dev: true, gzip: true });
const readPage = () => readFileSync(join(folder, "index.html"), "utf8");

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://localhost");
  if (!pathname.startsWith(values.path)) return response.writeHead(404).end();
  const name = pathname.slice(values.path.length) || "index.html";
  if (values.live && name === "index.html") {
    const script = readFileSync("static/live-reload.js", "utf8");
    return response.writeHead(200, { "Content-Type": "text/html" }).end(`${readPage()}<script>${script}</script>`);
  }
  if (existsSync(join(folder, `${name}.cut`))) {
    const body = readFileSync(join(folder, name));
    response.writeHead(200, { "Content-Length": body.length });
    return response.write(body.subarray(0, body.length / 2), () => response.destroy());
  }
  return sendFile(Object.assign(request, { url: `/${name}` }), response);
});

server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Parlour is at http://localhost:${port}${values.path}`);
});
if (!values.port) server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(values.port ?? USUAL_PORT), "127.0.0.1");
// Whoever started it holds the other end, so it cannot outlive them.
process.stdin.on("end", () => process.exit()).resume();
