// Keeps one whole build on the device. A new one is fetched beside it, and waits for its turn.

const FILES = "{{files}}".split(" ").map((path) => new URL(path, self.location).href);
const PAGE = self.registration.scope;
/** Other copies of the site may share the origin. */
const OURS = `hoshi ${PAGE} `;
const CACHE = `${OURS}{{build}}`;

const languageOf = (url) => /\/(\w+)-\w+\.ftl$/.exec(url)?.[1];
/** What is downloaded only when it is first needed, and from then on with every build. */
const optionOf = (url) => languageOf(url) ?? /\/(webgpu|problems|unpacker|icon-\d+)-\w+\.\w+$/.exec(url)?.[1];
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes("{{start-page.js}}")) throw new Error("the host is between two builds");

  const kept = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const options = kept.flat().map((request) => optionOf(request.url));
  // With Brotli, a first visit has room for this too.
  if (page.headers.get("content-encoding") === "br") options.push("unpacker");
  const isWanted = (url) => {
    if (/\/worker-[^/]*$/.test(url)) return self.bestBuild().some((name) => url.endsWith(name));
    return !optionOf(url) || options.includes(optionOf(url));
  };
  // A file that is named by its content need not be downloaded twice.
  const request = (url) => new Request(url, { cache: url.startsWith(`${PAGE}assets/`) ? "force-cache" : "no-cache" });
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.filter(isWanted).map(request));
  await cache.put(PAGE, page);
}

async function activate() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function respond(url, request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // A page from the network may be another build's.
  if (response.ok && url !== PAGE) {
    if (languageOf(url)) await Promise.all(FILES.filter(languageOf).map((other) => cache.delete(other, { ignoreVary: true })));
    await cache.put(url, response.clone()).catch(() => {});
  }
  return response;
}

/** Another tab may be in the middle of a game, and still need the old build's files. */
async function takeOver() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(PAGE)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (event.request.method === "GET" && (url === PAGE || FILES.includes(url))) {
    event.respondWith(respond(url, event.request).catch(() => fetch(event.request)));
  }
});
