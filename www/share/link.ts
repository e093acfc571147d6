// A session in a URL fragment: `#s=VERSION.LENGTH.DATA`. DATA is the transcript as zlib in base64url, and LENGTH counts
// its characters, so that a link that was cut short can be told from a damaged one.

import { say } from "../strings/say.ts";

const PREFIX = "#s=";
const VERSION = 1;
/** Browsers take addresses of about two million characters. */
const MAX_LINK_LENGTH = 1_000_000;
const MAX_UNPACKED_BYTES = 16 * 2 ** 20;

/** Its message is for the reader. */
export class ShareError extends Error {}

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

export async function pack(transcript: string): Promise<string> {
  const text = new Blob([transcript]);
  if (text.size > MAX_UNPACKED_BYTES) throw new ShareError(say("share-tooLargeForLink"));
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MAX_LINK_LENGTH) throw new ShareError(say("share-tooLargeForLink"));
  return `${PREFIX}${VERSION}.${data.length}.${data}`;
}

export async function unpack(hash: string): Promise<string> {
  const [version = "", length = "", rest] = hash.slice(PREFIX.length).split(".");
  if (Number(version) > VERSION) throw new ShareError(say("share-linkTooNew"));
  // Chat programs take a sentence's last bracket or comma into the link, so anything after the data is ignored.
  const data = rest?.slice(0, Number(length));
  if (version !== "" && (Number(version) !== VERSION || !/^\d*$/.test(length)))
    throw new ShareError(say("share-linkDamaged"));
  if (data === undefined || data.length < Number(length)) throw new ShareError(say("share-linkCut"));

  try {
    const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
    return await readText(packed.stream().pipeThrough(new DecompressionStream("deflate")));
  } catch (error) {
    throw error instanceof ShareError ? error : new ShareError(say("share-linkDamaged"));
  }
}

/** Stops a link that unpacks to too much before all of it has been unpacked. */
async function readText(bytes: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let total = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>) => {
    total += chunk.length;
    if (total > MAX_UNPACKED_BYTES) throw new ShareError(say("share-linkTooLarge"));
    chunks.push(chunk);
  };
  await bytes.pipeTo(new WritableStream({ write }));
  return new Blob(chunks).text();
}
