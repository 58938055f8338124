// Keeps one whole build in one cache and serves from it first.

declare const self: ServiceWorkerGlobalScope;
/** Both are filled in by the build. */
declare const BUILD: string;
declare const FILES: { path: string; integrity: string; bytes: number }[];

type Report = { kind: "progress"; percent: number } | { kind: "ready" | "incomplete" | "repaired" | "repair-failed" };

const PAGE = "index.html";
// Several copies of the app may share an origin under different paths.
const CACHE_PREFIX = `parlour ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

async function report(message: Report): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  pages.filter((page) => page.url.startsWith(self.registration.scope)).forEach((page) => page.postMessage(message));
}

/** Fetches past the HTTP cache, and refuses a file that belongs to another build. */
async function download({ path, integrity }: (typeof FILES)[number]): Promise<Response> {
  // Some hosts add markup to pages, so the page is known by its build id and not by its hash.
  const response = await fetch(path, { cache: "reload", integrity: path === PAGE ? "" : integrity });
  if (!response.ok || (path === PAGE && !(await response.clone().text()).includes(BUILD))) {
    throw new Error(`${path} is not of build ${BUILD}`);
  }
  // A response that was redirected cannot answer a navigation.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

async function missingFiles(): Promise<typeof FILES> {
  const cache = await caches.open(CACHE);
  const found = await Promise.all(FILES.map((file) => cache.match(file.path)));
  return FILES.filter((_, index) => !found[index]);
}

/** Each file replaces its old copy only once it has arrived whole. */
async function fill(files: typeof FILES): Promise<void> {
  const cache = await caches.open(CACHE);
  const totalBytes = files.reduce((sum, file) => sum + file.bytes, 0);
  let doneBytes = 0;
  const results = await Promise.allSettled(
    files.map(async (file) => {
      await cache.put(file.path, await download(file));
      doneBytes += file.bytes;
      await report({ kind: "progress", percent: Math.floor((100 * doneBytes) / totalBytes) });
    }),
  );
  if (results.some((result) => result.status === "rejected")) throw new Error("the download is incomplete");
}

async function succeeds(work: Promise<void>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}

async function obey(request: unknown): Promise<void> {
  if (request === "check") {
    // The browser may have evicted files since they were stored.
    await report({ kind: (await succeeds(missingFiles().then(fill))) ? "ready" : "incomplete" });
  } else if (request === "repair") {
    await report({ kind: (await succeeds(fill(FILES))) ? "repaired" : "repair-failed" });
  } else if (request === "take-over") {
    await self.skipWaiting();
  }
}

async function dropOtherBuilds(): Promise<void> {
  // A later build may be downloading already, and its cache comes after ours.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const stale = self.registration.installing ? names.slice(0, names.indexOf(CACHE)) : names;
  await Promise.all(stale.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length) || PAGE;
  return (await caches.match(`./${path}`, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(missingFiles().then(fill)));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => self.clients.claim())));
self.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});

export {};
