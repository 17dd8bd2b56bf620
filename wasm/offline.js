// A service worker that keeps the site. scripts/build-site puts FILES and BUILD above this.

const PREFIX = `sumsmith ${registration.scope} `;
const CACHE = PREFIX + BUILD;
/** It is kept once it has been needed. */
const ON_DEMAND = new URL("sumsmith-full.wasm", registration.scope).href;

/** Browsers refuse to open a page from a response that was redirected, so a plain copy is kept. */
async function fetchAndKeep(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const copy = new Response(await response.blob(), { headers: response.headers });
  await (await caches.open(CACHE)).put(file, copy.clone());
  return copy;
}

addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(fetchAndKeep))));

// A new build waits until the player asks for it or the old one's tabs are closed, so no page mixes the two.
addEventListener("message", () => skipWaiting());

addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(dropOld());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const kept = caches.match(address === registration.scope ? `${address}index.html` : address, { cacheName: CACHE });
  const fresh = () => (address === ON_DEMAND ? fetchAndKeep(address).catch(() => fetch(request)) : fetch(request));
  event.respondWith(kept.then((response) => response ?? fresh()));
});
