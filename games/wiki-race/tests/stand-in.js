// Answers as Wikipedia's action API is documented to. Usage: node stand-in.js KEY CERTIFICATE PORT
// It prints each request as a line of JSON.
import { readFileSync } from "node:fs";
import { createServer } from "node:https";

const [key, cert, port] = process.argv.slice(2);
const ARTICLES = ["Çay bahçesi", "AC/DC", "Flaky", "Busy", "Deleted", "Shortcut", "Tabled", "Boxed"];
const asked = [];

/** Each way in which a page may write the address of an article. */
const WIKI = { "AC/DC": "https://tr.wikipedia.org/wiki/", Flaky: "//tr.wikipedia.org/wiki/", Busy: "./" };

const link = (title, words = title) =>
  `<a href="${WIKI[title] ?? "/wiki/"}${encodeURI(title.replaceAll(" ", "_"))}#Part">${words}</a>`;
const page = (title) => ({
  title,
  pageid: asked.length,
  links: [
    ...ARTICLES.map((title) => ({ ns: 0, title, exists: true })),
    { ns: 6, title: "Dosya:Tea.jpg", exists: true },
    { ns: 0, title: "Unwritten", exists: false },
  ],
  text: `<div class="mw-parser-output"><style>p { color: red }</style><script>window.ran = true</script>
    <table class="infobox"><tr><td>Cell ${link("Tabled")}</table><img src="/pixel" onerror="window.ran = true">
    <p><b>This page</b> stands in for a real one.<sup class="reference">[1]</sup> It says &lt;img src=x&gt; as text.
    <div class="mw-heading"><h2 id="Links">Links</h2><span class="mw-editsection">edit</span></div>
    <p>${link("Çay bahçesi", "<i>tea</i> garden")}, ${ARTICLES.slice(1, 6)
      .map((title) => link(title))
      .join(", ")}
    <ul><li>${link("Dosya:Tea.jpg")}<li>${link("Unwritten")}<li><a href="javascript:window.ran=true">script</a>
    <li><a href="//en.wikipedia.org/wiki/Flaky">abroad</a><li><a href="/wiki/Flaky?action=edit">edit</a>
    <li><a href="https://example.org/wiki/Flaky">outside</a><li><a href="/wiki/%E0%A4%A">broken</a></ul>
    <div role="navigation" class="navbox">${link("Boxed")}</div>`,
});

createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
  const query = new URL(request.url, "https://localhost").searchParams;
  const cors = query.get("origin") === "*" && {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "api-user-agent",
    "Access-Control-Expose-Headers": "MediaWiki-API-Error, Retry-After, X-Database-Lag",
  };
  if (request.method === "OPTIONS") return response.writeHead(200, { ...cors }).end();
  const title = query.get("page");
  const timesAsked = asked.filter((earlier) => earlier === title).length;
  asked.push(title);
  console.log(JSON.stringify({ title, host: request.headers.host, client: request.headers["api-user-agent"] }));
  const answer = (body) => response.writeHead(200, { ...cors }).end(JSON.stringify(body));
  const refuse = (status, headers = {}) => response.writeHead(status, { ...cors, ...headers }).end("<h1>Not now</h1>");
  // The API's own errors have the status 200.
  const fail = (code) =>
    response.writeHead(200, { ...cors, "MediaWiki-API-Error": code }).end(JSON.stringify({ error: { code } }));
  const mishaps = {
    Flaky: [() => refuse(503)],
    Busy: [
      () => fail("ratelimited"),
      () => fail("ratelimited"),
      () => refuse(429, { "Retry-After": "7" }),
      () => refuse(503, { "Retry-After": "8" }),
      () => refuse(503, { "Retry-After": new Date(Date.now() + 100_000).toUTCString() }),
    ],
    Deleted: [() => fail("missingtitle")],
  };
  const mishap = mishaps[title]?.[timesAsked];
  if (mishap) return mishap();
  // A race asks for its start, and then for its target.
  const redirects = title === "Shortcut" && query.has("redirects") ? [{ from: title, to: asked[1] }] : [];
  answer({ parse: { ...page(redirects[0]?.to ?? title), redirects } });
}).listen(Number(port), "127.0.0.1", () => console.log("listening"));
