export function isOnDisk(url: URL): boolean {
  return url.protocol === "file:";
}

/** Fetches a wasm file, or in Node reads it. */
export async function download(url: URL): Promise<Response | Uint8Array<ArrayBuffer>> {
  if (!isOnDisk(url)) return fetch(url);
  // Node's fetch reads no files. An import, even a dynamic one, would fail the build of a site that bundles this.
  return process.getBuiltinModule("node:fs/promises").readFile(url);
}
