// The service worker, which lets the page start with no network. It takes over only once it has
// every file of its release, so a visitor has either the whole new release or the whole old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The build fills this in. @type {{ name: string, hashes: Record<string, string> }} */
const release = JSON.parse("$release");
const folder = new URL(".", worker.location.href).href;
const page = `${folder}index.html`;
const ownCache = `${folder}${release.name}/`;

async function fetchRelease() {
  const cache = await caches.open(ownCache);
  const fetches = Object.entries(release.hashes).map(async ([name, integrity]) => {
    // The page has already kept its large downloads.
    if (await cache.match(folder + name)) return;
    // The browser's own cache may hold the file cut short.
    const response = await fetch(folder + name, { integrity, cache: "no-cache" }).catch(() =>
      fetch(folder + name, { integrity, cache: "reload" }),
    );
    // A new response forgets any redirection, which a browser would refuse for the page itself.
    await cache.put(folder + name, new Response(response.body, response));
  });
  await Promise.all(fetches);
  await worker.skipWaiting();
}

/** Keeps the last release as well, since a tab may be in the middle of starting it. */
async function dropOldReleases() {
  const isOld = (/** @type {string} */ name) =>
    name !== ownCache && new URL("..", name).href === folder;
  const old = (await caches.keys()).filter((name) => name.startsWith(folder)).filter(isOld);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const name = address === folder ? page : address;
  const kept = (await caches.match(name, { cacheName: ownCache })) ?? (await caches.match(name));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(folder)) event.respondWith(answer(event.request));
});
