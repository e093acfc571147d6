export function isOnDisk(url: URL): boolean {
  return url.protocol === "file:";
}

/** Fetches a wasm file, or in Node reads it. */
export async function download(url: URL, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  // Node's fetch reads no files. An import, even a dynamic one, would fail the build of a site that bundles this.
  if (isOnDisk(url)) return process.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url} could not be downloaded (status ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
