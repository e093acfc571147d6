// Questions about a transcript as the engine writes it: a `@session` line, then inputs with `@wait` lines between them.
// The page chooses its session while the engine is still on its way, so it cannot ask the parser.

/** A `@client` block goes by its first line. Nobody typed a `@without`: it records what the engine refused. */
const INPUT = /^(?!@wait |@session |@without\b|@end|\s).{1,120}/gm;

/** No browser has more room in its web storage than this, so a longer text is not even copied. */
export const fitsWebStorage = (transcript: string) => transcript.length <= 10_000_000;

/** The seed and the clock, which a session shares only with its own earlier states and branches. */
export function startOf(transcript: string): string {
  return /^@session \d+ (seed \d+ clock \d+)/.exec(transcript)?.[1] ?? "";
}

/**
 * The session without what changes when nobody types: whether it is paused, the time since its last input, and the
 * format that it was written in, with its `@without` lines.
 */
export function workOf(written: string): string {
  const transcript = written.replace(/^@without\b.*\n/gm, "");
  let end = transcript.length;
  while (end > 1) {
    const lastLine = transcript.lastIndexOf("\n", end - 2) + 1;
    if (!transcript.startsWith("@wait ", lastLine)) break;
    end = lastLine;
  }
  return transcript.slice(0, end).replace(/^@session \d+ (.*?)( paused)?\n/, "$1\n");
}

/** Whether everything that was typed in `part` is in `whole` too. */
export function contains(whole: string, part: string): boolean {
  return workOf(whole).startsWith(workOf(part));
}

/** The start of each line in which somebody did something. */
export function inputsOf(transcript: string): string[] {
  return transcript.match(INPUT) ?? [];
}
