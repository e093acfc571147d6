// Lets the hosted page work offline after one visit. The network always comes first, so nobody is pinned to an old
// release; the cache holds one whole release, and is never patched with parts of another.

/** Filled in by the build. */
declare const RELEASE: { name: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const folder = new URL("./", location.href).href;
/** Other copies of the page may share the origin. */
const family = `listscope ${folder} `;
const cacheName = family + RELEASE.name;
const addresses = new Set(RELEASE.files.map((file) => new URL(file, folder).href));

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([...addresses].map((address) => new Request(address, { cache: "no-cache" })));
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A tab that was opened before a release may ask for a file that the host no longer has. */
async function answer(request: Request, address: string): Promise<Response> {
  const fresh = await fetch(request).catch(() => Response.error());
  if (fresh.ok || fresh.type === "opaqueredirect") return fresh;
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fresh;
}

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

on("install", (event) => event.waitUntil(store()));
on("activate", (event) => event.waitUntil(dropOlderReleases()));
on("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (addresses.has(address)) event.respondWith(answer(event.request, address));
});
