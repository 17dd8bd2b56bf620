// A service worker that keeps one whole build of the site. scripts/build-site puts two constants above this:
// BUILD, which names the build, and DIGESTS, which has the SHA-256 of each of its files.

const PREFIX = `sumsmith ${registration.scope} `;
const CACHE = PREFIX + BUILD;

/** @param {string} file */
function isLanguage(file) {
  return file.startsWith("locales/");
}

/** @param {Blob} content */
async function digestOf(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Keeps a file, unless the host has moved on to another build.
 * @param {string} file
 */
async function fetchAndKeep(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const content = await response.blob();
  // Some hosts add to every page of HTML that they serve.
  if (file !== "index.html" && (await digestOf(content)) !== DIGESTS[file]) {
    throw new Error(`${file} is of another build`);
  }
  // Browsers refuse to open a page from a response that was redirected, so a plain copy is kept.
  const copy = new Response(content, { headers: response.headers });
  await (await caches.open(CACHE)).put(file, copy.clone());
  return copy;
}

/** @param {string} file */
async function keptOrFetched(file) {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetchAndKeep(file);
}

/** Of the languages, it keeps those that an earlier build has kept. */
async function install() {
  const wanted = [];
  for (const file of Object.keys(DIGESTS)) {
    if (!isLanguage(file) || (await caches.match(file))) wanted.push(file);
  }
  await Promise.all(wanted.map(fetchAndKeep));
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));

addEventListener("message", (event) => {
  const { language } = event.data;
  const file = `locales/${language}.ftl`;
  // A new build waits until the player asks for it or the old one's tabs are closed, so no page mixes the two.
  if (!language) skipWaiting();
  else if (file in DIGESTS) event.waitUntil(keptOrFetched(file));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(registration.scope)) return;
  const file = address.slice(registration.scope.length) || "index.html";
  if (Object.hasOwn(DIGESTS, file)) event.respondWith(keptOrFetched(file));
});
