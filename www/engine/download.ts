export function isOnDisk(url: URL): boolean {
  return url.protocol === "file:";
}

/** Fetches a wasm file, or in Node reads it. */
export async function download(url: URL): Promise<Response | Uint8Array<ArrayBuffer>> {
  if (!isOnDisk(url)) return fetch(url);
  // Node's fetch reads no files. The name is a variable so that bundlers for browsers leave the import alone.
  const files = "node:fs/promises";
  const { readFile }: { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ files
  );
  return readFile(url);
}
