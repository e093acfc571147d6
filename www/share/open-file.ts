import type { Engine } from "../engine/engine.ts";
import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { firstMistake, isSavedSession, isTranscript } from "../wasm/listscope.js";
import { ShareError } from "./link.ts";
import { inputsOf } from "./saved-text.ts";

/** The longest string that Chrome can hold. The engine has a lower limit, and names it. */
const MAX_STRING_LENGTH = 2 ** 29 - 24;
/** As redis-cli prints it: the type's byte comes first. */
const DUMP = /^\s*"?\\(x[0-9a-f]{2}|[abnrt])\S/i;

/** A file's text as a transcript that starts a server of its own. Throws a `ShareError` if it is not one. */
export async function readTranscript(file: File, engine: Engine): Promise<string> {
  const text = await readText(file);
  if (!text.trim()) throw new ShareError(say("share-file-empty"));
  if (DUMP.test(text)) throw new ShareError(say("share-file-dump"));
  const isSession = isSavedSession(text.trimStart());
  const transcript = isSession ? text.trimStart() : `## ${file.name}\n${text}`;
  // A mistake in the first line is one of the whole: too large, damaged, or from a newer release.
  const [line, mistake = []] = firstMistake(transcript) ?? [];
  if (line === 1) throw new ShareError(say("share-file-refused", { reason: inWords(mistake) }));
  // Bare lines such as `SET a 1` could be any language, until they are tried.
  const hasCommands = isSession ? inputsOf(transcript).length > 0 : isTranscript(text) || engine.commandsFor(text);
  if (!hasCommands) throw new ShareError(say("share-file-noCommands"));
  return transcript;
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_STRING_LENGTH) throw new ShareError(say("share-file-tooLarge"));
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new ShareError(say("share-file-unreadable"))));
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 without a byte order mark is valid UTF-8, with a zero beside each letter.
    if (!text.slice(0, 64).includes("\0")) return text;
  } catch {
    // Told below.
  }
  throw new ShareError(say("share-file-notText"));
}
