// What the log holds, whether or not it is drawn.

import type { Frame, LogLine } from "../wasm/listscope.js";
import type { ShownLine } from "./lines.ts";
import type { LogFilter } from "./log-filter.ts";

/** In the weights of `weightOf`: about a thousand ordinary lines. There is as much again for streamed ones. */
const CAPACITY = 200_000;
const ENTRY_WEIGHT = 180;

/** Such lines come without anybody typing, and may never stop. */
export const isStreamed = ({ kind }: LogLine) => kind === "traffic" || kind === "pushed";

function weightOf(line: LogLine): number {
  // Only a line that has been opened draws all of its reply.
  if (line.kind === "traffic") return ENTRY_WEIGHT + ((line.traffic.reply?.full.length ?? 0) >> 3);
  return ENTRY_WEIGHT + ("text" in line ? line.text.length : 0);
}

/** Where a line stands in history. */
interface Beats {
  /** Undefined for a reset and the lines before it, which no rewinding can reach. */
  beat: number | undefined;
  /** Those of the repeats that were folded into it. */
  repeats: number[];
}

export interface Entry extends Beats {
  readonly line: ShownLine;
  readonly topic: string | undefined;
  isBeforeReset: boolean;
}

/** The lines of all clients, in the order in which they happened. The oldest make room for new ones. */
export class LogEntries {
  /**
   * One reset stays at the top, so that no paste scrolls its Undo away: the latest, or of a paste with several titles the
   * first, since that one dropped the reader's own work.
   */
  pinned: Entry | undefined;
  /** Whether any have had to make room. */
  isTrimmed = false;
  /** How many lines have come. */
  sinceReset = 0;
  readonly #filter: LogFilter;
  /** Oldest first. */
  readonly #entries = new Set<Entry>();
  /** Each is trimmed by itself, so that a flood does not push out what a person typed. */
  readonly #shares = { typed: newShare(), streamed: newShare() };
  /** The line of each program's or simulated client's latest command that blocked. */
  readonly #waits = new Map<string, Entry>();
  /** The lines of traffic that repeats may join. */
  readonly #rows = new Map<number, Entry>();
  /** The entries of each history that can be brought back, by the number that undoes its reset or branch. */
  readonly #dropped = new Map<number, Map<Entry, Beats>>();
  #pasteHasReset = false;
  /** The beat of the lines that are arriving. */
  #beat = 0;

  constructor(filter: LogFilter) {
    this.#filter = filter;
  }

  /** Oldest first. */
  get all(): Entry[] {
    return [...this.#entries];
  }

  get hasTraffic(): boolean {
    return this.#rows.size > 0;
  }

  take({ lines, playing, undoable }: Frame): void {
    for (const line of lines) {
      if ("undo" in line && line.undo !== undefined) this.#setAside(line.undo);
      if (line.kind === "branched") this.#dropAfter(line.beat);
      if (line.kind === "reset") this.#closeHistory();

      if (line.kind === "beat") this.#beat = line.beat;
      else if (line.kind === "cleared") this.clear();
      else if (line.kind === "traffic") this.#addTraffic(line);
      else this.#add(line);

      if (line.kind === "reset" && line.restored !== undefined) this.#bringBack(line.restored);
    }
    const { typed, streamed } = this.#shares;
    this.#trim(typed, ({ line }) => !("undo" in line && undoable.some((id) => id === line.undo)));
    // What the filter hides goes first, so that a flood of it pushes nothing out of sight.
    this.#trim(streamed, ({ topic }) => !this.#filter.passes(topic));
    this.#trim(streamed, () => true);
    if (playing === undefined) this.#pasteHasReset = false;
    for (const id of this.#dropped.keys()) if (!undoable.includes(id)) this.#dropped.delete(id);
  }

  clear(): void {
    for (const entry of this.#entries) this.#remove(entry);
    this.sinceReset = 0;
    this.isTrimmed = false;
  }

  #addTraffic(line: ShownLine & { kind: "traffic" }): void {
    const { client, row, reply, wasBlocked } = line.traffic;
    const wait = this.#waits.get(client);
    if (wait && wasBlocked) this.#remove(wait);
    const repeated = this.#rows.get(row);
    if (repeated) repeated.repeats.push(this.#beat);
    else if (reply) this.#rows.set(row, this.#add(line));
    else this.#waits.set(client, this.#add(line));
  }

  #add(line: ShownLine): Entry {
    const beat = line.kind === "reset" ? undefined : this.#beat;
    const entry = { line, beat, repeats: [], topic: this.#filter.topicOf(line), isBeforeReset: false };
    this.#append(entry);
    this.sinceReset = line.kind === "reset" ? 0 : this.sinceReset + 1;
    if (line.kind !== "reset") return entry;
    if (line.title === undefined || !this.#pasteHasReset) this.pinned = line.restored === undefined ? entry : undefined;
    this.#pasteHasReset = line.title !== undefined;
    return entry;
  }

  #shareOf({ line }: Entry): Share {
    return this.#shares[isStreamed(line) ? "streamed" : "typed"];
  }

  #append(entry: Entry): void {
    const share = this.#shareOf(entry);
    this.#entries.add(entry);
    share.entries.add(entry);
    share.weight += weightOf(entry.line);
  }

  #remove(entry: Entry): void {
    if (!this.#entries.delete(entry)) return;
    const share = this.#shareOf(entry);
    share.entries.delete(entry);
    share.weight -= weightOf(entry.line);
    if (entry.line.kind !== "traffic") return;
    const { row, client } = entry.line.traffic;
    this.#rows.delete(row);
    if (this.#waits.get(client) === entry) this.#waits.delete(client);
  }

  #trim(share: Share, canGo: (entry: Entry) => boolean): void {
    for (const entry of share.entries) {
      if (share.weight <= CAPACITY) return;
      this.isTrimmed = true;
      if (canGo(entry)) this.#remove(entry);
    }
  }

  #dropAfter(beat: number): void {
    for (const entry of this.#entries) {
      if (entry.beat === undefined) continue;
      if (entry.beat > beat) this.#remove(entry);
      entry.repeats = entry.repeats.filter((repeat) => repeat <= beat);
    }
  }

  #closeHistory(): void {
    for (const entry of this.#entries) Object.assign(entry, { beat: undefined, isBeforeReset: true });
  }

  #setAside(id: number): void {
    const reachable = this.all.filter(({ beat }) => beat !== undefined);
    this.#dropped.set(id, new Map(reachable.map((entry) => [entry, { beat: entry.beat, repeats: entry.repeats }])));
  }

  #bringBack(id: number): void {
    for (const [entry, beats] of this.#dropped.get(id) ?? []) {
      this.#remove(entry);
      this.#append(Object.assign(entry, beats, { isBeforeReset: false }));
    }
  }
}

const newShare = () => ({ entries: new Set<Entry>(), weight: 0 });
type Share = ReturnType<typeof newShare>;
