// Questions about a transcript as the engine writes it: a `@session` line, then inputs with `@wait` lines between them.

/** A `@client` block goes by its first line. */
const INPUT = /^(?!@wait |@session |@end|\s).{1,120}/gm;

/** The seed and the clock, which a session shares only with its own earlier states and branches. */
export function startOf(transcript: string): string {
  return /^@session \d+ seed \d+ clock \d+/.exec(transcript)?.[0] ?? "";
}

/** The session without what changes when nobody types: whether it is paused, and the time since its last input. */
export function workOf(transcript: string): string {
  let end = transcript.length;
  while (end > 1) {
    const lastLine = transcript.lastIndexOf("\n", end - 2) + 1;
    if (!transcript.startsWith("@wait ", lastLine)) break;
    end = lastLine;
  }
  return transcript.slice(0, end).replace(/^(@session .*) paused\n/, "$1\n");
}

/** Whether everything that was typed in `part` is in `whole` too. */
export function contains(whole: string, part: string): boolean {
  return workOf(whole).startsWith(workOf(part));
}

/** The start of each line in which somebody did something. */
export function inputsOf(transcript: string): string[] {
  return transcript.match(INPUT) ?? [];
}
