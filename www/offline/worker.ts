// Lets the hosted page work offline after one visit. The page itself comes from the network if that answers in time, so
// nobody is pinned to an old release. A cache holds one whole release, and is never patched with parts of another.

/** Filled in by the build. */
declare const RELEASE: { name: string; files: string[] };
declare const clients: { claim(): Promise<void> };

interface WorkerEvent extends Event {
  request: Request;
  clientId: string;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** How long a host may take before the cache answers in its place. */
const PATIENCE_MS = 3000;

const folder = new URL("./", location.href).href;
/** Other copies of the page may share the origin. */
const family = `listscope ${folder} `;
const cacheName = family + RELEASE.name;
const language = new URL(location.href).searchParams.get("lang") ?? "en";
const isWanted = (file: string) => !file.startsWith("assets/locale.") || file.startsWith(`assets/locale.${language}.`);
const addresses = new Set(RELEASE.files.filter(isWanted).map((file) => new URL(file, folder).href));
/** The tabs whose page came from the cache. Their scripts must be of the same release. */
const cachedPages = new Set<string>();

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([...addresses].map((address) => new Request(address, { cache: "no-cache" })));
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A name with a hash means the same in every release, so a copy in any cache will do. The host may no longer have it. */
async function answerHashed(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

async function answerNamed({ request, clientId, resultingClientId }: WorkerEvent, address: string): Promise<Response> {
  const cached = await caches.match(address, { cacheName, ignoreVary: true });
  if (!cached) return fetch(request);
  if (cachedPages.has(clientId)) return cached;
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetchWhole(request).catch(() => undefined), timeout]);
  if (fresh?.ok || fresh?.type === "opaqueredirect") return fresh;
  if (resultingClientId) cachedPages.add(resultingClientId);
  return cached;
}

/** A host can also stall after the headers. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request);
  await response.clone().arrayBuffer();
  return response;
}

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

on("install", (event) => event.waitUntil(store()));
// The tab of the first visit has parts yet to load too.
on("activate", (event) => event.waitUntil(Promise.all([clients.claim(), dropOlderReleases()])));
on("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (address.startsWith(`${folder}assets/`)) event.respondWith(answerHashed(event.request));
  else if (addresses.has(address)) event.respondWith(answerNamed(event, address));
});
