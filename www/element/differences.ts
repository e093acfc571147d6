import { say } from "../strings/say.ts";
import type { LogLine, Message, Reading } from "../wasm/listscope.js";

/** Puts a note into the log under each reply that the page does not lead a reader to expect. */
export class DifferenceNotes {
  readonly #reading: Reading;
  readonly #transcript: string;
  /** The places of the commands that have been sent and not answered, by client. */
  readonly #awaited = new Map<string, number>();
  #sent = 0;
  /** The transcript's commands that are still to come. It is empty once the reader has gone another way. */
  #rest: string;

  constructor(reading: Reading, transcript: string) {
    this.#reading = reading;
    this.#transcript = this.#rest = transcript;
  }

  addTo(lines: LogLine[]): LogLine[] {
    return lines.flatMap((line) => {
      if (line.kind === "reset") this.#restart();
      if (line.kind === "command") this.#follow(line.client, line.text);
      if (line.kind !== "reply" && line.kind !== "waiting") return [line];
      // The blocks above may show errors on purpose, and those are not this block's.
      if (this.#sent === 0 && this.#reading.start.kind === "after") return [];

      const place = this.#awaited.get(line.client);
      const note = place === undefined ? undefined : this.#noteOn(line, place);
      if (line.kind === "reply" || note) this.#awaited.delete(line.client);
      if (!note) return [line];
      // An error that has its reason under it is no alarm.
      return [line.kind === "reply" ? { ...line, error: undefined } : line, note];
    });
  }

  #restart(): void {
    this.#sent = 0;
    this.#rest = this.#transcript;
    this.#awaited.clear();
  }

  #follow(client: string, command: string): void {
    const at = this.#rest.indexOf(command);
    if (at >= 0) this.#awaited.set(client, this.#sent);
    this.#rest = at < 0 ? "" : this.#rest.slice(at + command.length);
    this.#sent++;
  }

  #noteOn(line: LogLine & { kind: "reply" | "waiting" }, place: number): LogLine | undefined {
    const difference = this.#reading.differences.find(({ command }) => command === place);
    if (difference && difference.live === undefined && line.kind === "waiting")
      return note(say("element-stillWaiting"));
    if (line.kind === "waiting") return undefined;
    if (line.error && this.#reading.missingData.includes(place)) return note(say("element-missingData"));
    if (!difference || line.text.trim() === difference.printed.trim()) return undefined;
    return note(tellPrinted(difference.printed), difference.reason);
  }
}

function tellPrinted(reply: string): string {
  return reply.length > 60 || reply.includes("\n") ? say("element-printedOther") : say("element-printed", { reply });
}

function note(text: string, reason: Message = []): LogLine {
  return { kind: "hint", message: [{ code: "", arguments: [], text }, ...reason], offer: undefined };
}
