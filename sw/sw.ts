// Keeps each build whole in a cache of its own, and serves the one that the user has accepted.

declare const self: ServiceWorkerGlobalScope;
/** Both are filled in by the build. */
declare const BUILD: string;
declare const FILES: SiteFile[];

type SiteFile = { path: string; integrity: string; bytes: number };
type Build = { id: string; files: SiteFile[] };
type Report =
  | { kind: "progress"; percent: number }
  | { kind: "ready" | "incomplete" | "update" | "replaced" | "repaired" | "repair-failed" };

const PAGE = "index.html";
const OWN: Build = { id: BUILD, files: FILES };
// Several copies of the app may share an origin under different paths.
const CACHE_PREFIX = `parlour ${self.registration.scope} `;
const CHOICE_CACHE = `parlour-choice ${self.registration.scope}`;

/** The browser activates a new worker once every tab has closed, even in mid-game, so that alone changes nothing. */
async function acceptedBuild(): Promise<Build | undefined> {
  return (await caches.match("accepted", { cacheName: CHOICE_CACHE }))?.json();
}

async function acceptOwnBuild(): Promise<void> {
  await (await caches.open(CHOICE_CACHE)).put("accepted", new Response(JSON.stringify(OWN)));
}

async function report(message: Report): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  pages.filter((page) => page.url.startsWith(self.registration.scope)).forEach((page) => page.postMessage(message));
}

/** Fetches past the HTTP cache, and refuses a file that belongs to another build. */
async function download(build: Build, { path, integrity }: SiteFile): Promise<Response> {
  // Some hosts add markup to pages, so the page is known by its build id and not by its hash.
  const response = await fetch(path, { cache: "reload", integrity: path === PAGE ? "" : integrity });
  if (!response.ok || (path === PAGE && !(await response.clone().text()).includes(build.id))) {
    throw new Error(`${path} is not of build ${build.id}`);
  }
  // A response that was redirected cannot answer a navigation.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

/** The same file from the build that is in use, if that has it whole. */
async function carryOver(inUse: Build | undefined, { path, integrity }: SiteFile): Promise<Response | undefined> {
  if (!inUse?.files.some((file) => file.path === path && file.integrity === integrity)) return undefined;
  const kept = await caches.match(path, { cacheName: CACHE_PREFIX + inUse.id });
  if (!kept) return undefined;
  const digest = await crypto.subtle.digest("SHA-256", await kept.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` === integrity ? kept : undefined;
}

/** Says whether all arrived. Each file replaces its old copy only once it is whole. */
async function fill(build: Build, files: SiteFile[], inUse?: Build): Promise<boolean> {
  const cache = await caches.open(CACHE_PREFIX + build.id);
  const totalBytes = files.reduce((sum, file) => sum + file.bytes, 0);
  let doneBytes = 0;
  const results = await Promise.allSettled(
    files.map(async (file) => {
      await cache.put(file.path, (await carryOver(inUse, file)) ?? (await download(build, file)));
      doneBytes += file.bytes;
      await report({ kind: "progress", percent: Math.floor((100 * doneBytes) / totalBytes) });
    }),
  );
  return results.every((result) => result.status === "fulfilled");
}

/** The browser may have evicted files since they were stored. */
async function complete(build: Build): Promise<boolean> {
  const cache = await caches.open(CACHE_PREFIX + build.id);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const lacking = build.files.filter((file) => !held.has(new URL(file.path, self.registration.scope).href));
  return fill(build, lacking, await acceptedBuild());
}

/** Drops the builds before this one that are not in use. A later one may be downloading already. */
async function dropEarlierBuilds(): Promise<void> {
  const inUse = CACHE_PREFIX + (await acceptedBuild())?.id;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE_PREFIX + BUILD)));
  await Promise.all(earlier.filter((name) => name !== inUse).map((name) => caches.delete(name)));
}

async function obey(request: unknown): Promise<void> {
  const build = (await acceptedBuild()) ?? OWN;
  if (request === "check") {
    if (build.id !== BUILD) await report({ kind: "update" });
    await report({ kind: (await complete(build)) ? "ready" : "incomplete" });
  } else if (request === "repair") {
    await report({ kind: (await fill(build, build.files)) ? "repaired" : "repair-failed" });
  } else if (request === "take-over") {
    if (!(await complete(OWN))) return report({ kind: "repair-failed" });
    await acceptOwnBuild();
    await dropEarlierBuilds();
    await self.skipWaiting();
    await report({ kind: "replaced" });
  }
}

async function install(): Promise<void> {
  if (!(await complete(OWN))) throw new Error("the download is incomplete");
}

async function activate(): Promise<void> {
  if (!(await acceptedBuild())) await acceptOwnBuild();
  await dropEarlierBuilds();
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length) || PAGE;
  const cacheName = CACHE_PREFIX + ((await acceptedBuild()) ?? OWN).id;
  return (await caches.match(`./${path}`, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});

export {};
