import { strings } from "../strings/element.ts";
import type { Difference, LogLine, Reading } from "../wasm/listscope.js";

/** Puts a note into the log under each reply that differs from the one that the page prints. */
export class DifferenceNotes {
  readonly #reading: Reading;
  readonly #transcript: string;
  /** The differences of the commands that have been sent and not answered, by client. */
  readonly #awaited = new Map<string, Difference>();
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
      if (line.kind === "command" && !line.simulated) this.#follow(line.client, line.text);
      if (line.kind !== "reply" && line.kind !== "waiting") return [line];
      // The blocks above may show errors on purpose, and those are not this block's.
      if (this.#sent === 0 && this.#reading.start.kind === "after") return [];

      const difference = this.#awaited.get(line.client);
      if (!difference || (line.kind === "waiting" && difference.live !== undefined)) return [line];
      this.#awaited.delete(line.client);
      const isAsPrinted = line.kind === "reply" && line.text.trim() === difference.printed.trim();
      return isAsPrinted ? [line] : [line, noteOn(difference)];
    });
  }

  #restart(): void {
    this.#sent = 0;
    this.#rest = this.#transcript;
    this.#awaited.clear();
  }

  #follow(client: string, command: string): void {
    const at = this.#rest.indexOf(command);
    const difference = this.#reading.differences.find(({ command }) => command === this.#sent);
    if (difference && at >= 0) this.#awaited.set(client, difference);
    this.#rest = at < 0 ? "" : this.#rest.slice(at + command.length);
    this.#sent++;
  }
}

function noteOn({ printed, live, reason }: Difference): LogLine {
  const say = (text: string) => ({ code: "", arguments: [], text });
  const message = live === undefined ? [say(strings.stillWaiting)] : [say(strings.printed(printed)), ...reason];
  return { kind: "hint", message, offer: undefined };
}
