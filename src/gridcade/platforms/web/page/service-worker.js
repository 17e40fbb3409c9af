// Keeps the site for offline play. site.py fills in the version and the list of files.
//
// Only the page, this script and the manifest change under one name. The rest lies in folders
// named after their content, so the files of two exports never mix.

const VERSION = "@version";
// Each path, with the hash of its content if that is fixed.
const FILES = JSON.parse(`@files`);

// Several copies of the site may share an origin, and so its caches.
const PREFIX = `gridcade ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";
const PAGE_WAIT_MS = 3000;

addEventListener("install", (event) => event.waitUntil(keepFiles().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(replaceOlderExports()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split("?")[0].split("#")[0].slice(registration.scope.length);
  const isPage = request.mode === "navigate" && ["", PAGE].includes(path);
  if (isPage) event.respondWith(newestPage(request));
  else if (Object.hasOwn(FILES, path)) event.respondWith(keptFile(request, FILES[path]));
});

async function keepFiles() {
  const cache = await caches.open(CACHE);
  const keep = async ([path, integrity]) => {
    const kept = integrity && (await caches.match(path, { ignoreVary: true }));
    // The page has just fetched the large ones, so the browser's own cache has them.
    const request = new Request(path, { integrity, cache: integrity ? "force-cache" : "no-cache" });
    await (kept ? cache.put(path, kept) : cache.add(request));
  };
  await Promise.all(Object.entries(FILES).map(keep));
}

async function replaceOlderExports() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The host's page, so that a new export shows at once; ours if the host is away or slow. */
async function newestPage(request) {
  const fetching = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const timeout = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const fresh = await Promise.race([fetching, timeout]).catch(() => undefined);
  if (fresh && fresh.status < 400) return fresh;
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  // Copied, because a host may have redirected to it, and a navigation refuses such a response.
  return kept ? new Response(kept.body, kept) : fetching;
}

async function keptFile(request, integrity) {
  if (request.headers.has("X-Afresh")) {
    const cache = await caches.open(CACHE);
    await cache.add(new Request(request.url, { integrity, cache: "reload" }));
  }
  const kept = caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}
