import { render } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { reveal } from "../ui/reveal.ts";
import type { Frame, LogLine } from "../wasm/listscope.js";
import { EndFollower } from "./end-follower.ts";
import { drawLine, type Passing, type ShownLine } from "./lines.ts";
import { LogFilter } from "./log-filter.ts";
import { moveAmongTraffic } from "./traffic.ts";

/** The log's capacity, in the weights of `weightOf`: about a thousand ordinary lines. */
const CAPACITY = 200_000;
const ENTRY_WEIGHT = 180;
/** So many typed lines are worth a filter. */
const LINES_TO_FILTER = 100;
/** A screenful of traffic is drawn in one frame, newest first. In a flood, the rest have gone before their turn. */
const TRAFFIC_PER_FRAME = 45;

const INPUTS: LogLine["kind"][] = ["command", "comment", "directive", "reset"];

function weightOf(line: LogLine): number {
  // Only a line that has been opened draws all of its reply.
  if (line.kind === "traffic") return ENTRY_WEIGHT + ((line.traffic.reply?.full.length ?? 0) >> 3);
  return ENTRY_WEIGHT + ("text" in line ? line.text.length : 0);
}

/** A program's MULTI and what it queues, which the line of its EXEC has among its calls. */
function isQueued(line: ShownLine): boolean {
  if (line.kind !== "traffic" || line.traffic.simulated || line.traffic.isError) return false;
  return line.traffic.reply?.full === "QUEUED" || line.traffic.command?.brief === "MULTI";
}

/** Where a line stands in history. */
interface Beats {
  /** Undefined for a line from before the latest reset, which no rewinding can reach. */
  beat: number | undefined;
  /** Those of the repeats that were folded into it. */
  repeats: number[];
}

interface Entry extends Beats {
  readonly element: HTMLElement;
  readonly line: ShownLine;
  readonly topic: string | undefined;
  isResent?: boolean;
  isOpen?: boolean;
}

/**
 * The lines of all clients, in the order in which they happened. The oldest make room for new ones.
 * In the past, the lines that are yet to come are hidden.
 */
export class Log {
  readonly element = createElement("div", "log-pane");
  readonly #box = createElement("div", "log", {
    role: "log",
    "aria-label": say("console-log-label"),
    tabindex: "0",
    part: "log",
  });
  readonly #trimmedNote = createElement("div", "line", { "data-kind": "skipped" });
  readonly #noMatch = createElement("p", "log-no-match dim", { role: "status", hidden: "" });
  readonly #filter = new LogFilter(() => this.#filterAgain());
  readonly #viewer: Viewer;
  readonly #send: (text: string) => void;
  readonly #follower: EndFollower;
  /** Oldest first. */
  readonly #entries = new Set<Entry>();
  /** These are drawn with every frame, for as long as they count down or offer something. */
  readonly #changing = new Set<Entry>();
  /** Each client's latest wait among the lines that are shown. */
  readonly #waits = new Map<string, Entry>();
  /** The lines of traffic that repeats may join. */
  readonly #rows = new Map<number, Entry>();
  /** Lines of traffic that have yet to be drawn as they now are, oldest first. */
  readonly #undrawn = new Set<Entry>();
  /** The programs and simulated clients that are shown as blocked. */
  #blocked = new Set<string>();
  /** The entries of each history that can be brought back, by the number that undoes its reset or branch. */
  readonly #dropped = new Map<number, Map<Entry, Beats>>();
  /**
   * One reset stays at the top, so that no paste scrolls its Undo away: the latest, or of a paste with several titles the
   * first, since that one dropped the reader's own work.
   */
  #pinned: Entry | undefined;
  #pasteHasReset = false;
  #weight = 0;
  /** How many lines have come. */
  #sinceReset = 0;
  /** The beat of the lines that are arriving. */
  #beat = 0;
  /** The last beat whose lines are shown. */
  #horizon = Infinity;

  constructor(viewer: Viewer, send: (text: string) => void) {
    this.#send = send;
    this.#viewer = viewer;
    const latest = createElement("button", "log-latest button", { type: "button", hidden: "" });
    latest.textContent = say("console-log-latest");
    latest.addEventListener("click", () => this.showLatest());
    this.#follower = new EndFollower(this.#box, (following) => latest.toggleAttribute("hidden", following));
    this.#trimmedNote.textContent = say("console-log-trimmed");
    this.#noMatch.textContent = say("log-noMatch");
    this.#box.addEventListener("keydown", (event) => moveAmongTraffic(this.#box, event));
    this.#box.addEventListener("toggle", this.#toggled, { capture: true });
    this.element.append(this.#filter.element, this.#noMatch, this.#box, latest);
  }

  draw(frame: Frame): void {
    const horizon = frame.timeline.rewound ? frame.timeline.beat : Infinity;
    this.#noteBlocked(frame);
    const hasNews = frame.lines.length > 0 || horizon !== this.#horizon || this.#undrawn.size > 0;
    if (hasNews) this.#follower.around(() => this.#update(frame, horizon));
    else this.#drawChanging(frame);
    if (frame.playing === undefined) this.#pasteHasReset = false;
    for (const id of this.#dropped.keys()) if (!frame.undoable.includes(id)) this.#dropped.delete(id);
  }

  showLatest(): void {
    this.#follower.resume();
  }

  /** The lines that were put in, as they are shown, which is how a transcript has them. */
  transcript(): string {
    const typed = [...this.#entries].filter(({ line }) => INPUTS.includes(line.kind));
    const textOf = ({ line, element }: Entry) =>
      line.kind === "reset"
        ? `## ${line.title ?? say("console-log-reset")}`
        : line.kind === "directive"
          ? line.text
          : element.textContent;
    return typed.map((entry) => `${textOf(entry)}\n`).join("");
  }

  clear(): void {
    this.#sinceReset = 0;
    for (const entry of this.#entries) this.#remove(entry);
    this.#trimmedNote.remove();
  }

  #update(frame: Frame, horizon: number): void {
    for (const line of frame.lines) {
      if ("undo" in line && line.undo !== undefined) this.#setAside(line.undo);
      if (line.kind === "branched") this.#dropAfter(line.beat);
      if (line.kind === "reset") this.#closeHistory();

      if (line.kind === "beat") this.#beat = line.beat;
      else if (line.kind === "cleared") this.clear();
      else if (line.kind === "traffic") this.#addTraffic(line);
      else this.#add(line);

      if (line.kind === "reset" && line.restored !== undefined) this.#bringBack(line.restored);
    }
    this.#trim();
    if (horizon !== this.#horizon) this.#showUpTo(horizon);
    this.#drawChanging(frame);
    this.#drawTraffic();
    this.#filter.element.hidden = !this.#filter.isOn && this.#rows.size === 0 && this.#sinceReset < LINES_TO_FILTER;
    this.#noMatch.hidden =
      !this.#filter.isOn || this.#box.querySelector(".line:not([hidden], [data-kind=skipped])") !== null;
  }

  #addTraffic(line: ShownLine & { kind: "traffic" }): void {
    const { client, row, reply, wasBlocked, simulated } = line.traffic;
    // A wait that never got its reply is no longer this client's.
    const wait = this.#waits.get(client);
    if (wait && wasBlocked) this.#remove(wait);
    else if (wait && !reply) this.#undrawn.add(wait);
    const repeated = this.#rows.get(row);
    if (repeated) {
      repeated.repeats.push(this.#beat);
      this.#undrawn.add(repeated);
      return;
    }
    const entry = this.#add(line);
    entry.element.classList.toggle("simulated", simulated);
    // They never stop, and would drown a screen reader.
    entry.element.setAttribute("aria-live", "off");
    if (reply) this.#rows.set(row, entry);
    else this.#waits.set(client, entry);
  }

  #add(line: ShownLine): Entry {
    const element = createElement("div", "line", { "data-kind": line.kind });
    const beat = line.kind === "reset" ? undefined : this.#beat;
    const entry = { element, line, beat, repeats: [], topic: this.#filter.topicOf(line) };
    element.hidden = !this.#isWanted(entry);
    this.#putLast(entry);
    this.#sinceReset = line.kind === "reset" ? 0 : this.#sinceReset + 1;
    if (line.kind !== "reset") return entry;
    if (line.title === undefined || !this.#pasteHasReset)
      this.#pinned = line.restored === undefined ? entry : undefined;
    this.#pasteHasReset = line.title !== undefined;
    return entry;
  }

  /** A search finds queued commands too: the calls of an EXEC are only its first, and in short. */
  #isWanted({ line, topic }: Entry): boolean {
    return this.#filter.isOn ? this.#filter.passes(topic) : !isQueued(line);
  }

  #putLast(entry: Entry): void {
    this.#remove(entry);
    this.#box.append(entry.element);
    this.#entries.add(entry);
    this.#weight += weightOf(entry.line);
    this.#watch(entry);
  }

  #remove(entry: Entry): void {
    entry.element.remove();
    this.#changing.delete(entry);
    this.#undrawn.delete(entry);
    if (entry.line.kind === "traffic") {
      const { row, client } = entry.line.traffic;
      this.#rows.delete(row);
      if (this.#waits.get(client) === entry) this.#waits.delete(client);
    }
    if (this.#entries.delete(entry)) this.#weight -= weightOf(entry.line);
  }

  #watch(entry: Entry): void {
    (entry.line.kind === "traffic" ? this.#undrawn : this.#changing).add(entry);
    if (entry.line.kind === "waiting") this.#waits.set(entry.line.client, entry);
  }

  #showUpTo(horizon: number): void {
    this.#horizon = horizon;
    for (const entry of this.#entries) {
      const wasHidden = entry.element.hidden;
      entry.element.hidden = (entry.beat ?? 0) > horizon || !this.#isWanted(entry);
      const isTraffic = entry.line.kind === "traffic";
      if (isTraffic && (wasHidden || entry.repeats.length > 0)) this.#watch(entry);
      // A wait that has ended since may be under way at this moment.
      const mayWait = ["waiting", "held"].includes(entry.line.kind);
      if (mayWait && entry.beat !== undefined && entry.beat <= horizon) this.#watch(entry);
    }
  }

  #filterAgain(): void {
    // No horizon equals this one, so the next frame goes over every line.
    this.#horizon = Number.NaN;
    this.showLatest();
    this.#viewer.invalidate();
  }

  #dropAfter(beat: number): void {
    for (const entry of this.#entries) {
      if (entry.beat === undefined) continue;
      if (entry.beat > beat) this.#remove(entry);
      entry.repeats = entry.repeats.filter((repeat) => repeat <= beat);
    }
  }

  #closeHistory(): void {
    for (const entry of this.#entries) {
      entry.element.classList.add("before-reset");
      entry.beat = undefined;
    }
    this.#showUpTo(Infinity);
  }

  #setAside(id: number): void {
    const reachable = [...this.#entries].filter(({ beat }) => beat !== undefined);
    this.#dropped.set(id, new Map(reachable.map((entry) => [entry, { beat: entry.beat, repeats: entry.repeats }])));
  }

  #bringBack(id: number): void {
    for (const [entry, beats] of this.#dropped.get(id) ?? []) {
      entry.element.classList.remove("before-reset");
      Object.assign(entry, beats);
      this.#putLast(entry);
    }
    this.#showUpTo(this.#horizon);
  }

  #trim(): void {
    if (this.#weight <= CAPACITY) return;
    // The traffic that the filter hides goes first, so that a flood of it pushes nothing out of sight.
    const isUnwanted = ({ line, topic }: Entry) => line.kind === "traffic" && !this.#filter.passes(topic);
    const entries = [...this.#entries];
    for (const entry of [...entries.filter(isUnwanted), ...entries]) {
      if (this.#weight <= CAPACITY) break;
      const offersUndo = "undo" in entry.line && this.#changing.has(entry);
      if (!offersUndo) this.#remove(entry);
    }
    if (!this.#trimmedNote.parentNode) this.#box.prepend(this.#trimmedNote);
  }

  #drawChanging(frame: Frame): void {
    for (const entry of this.#changing) {
      const passing = this.#passingOf(entry, frame);
      if (!passing) this.#changing.delete(entry);
      entry.element.toggleAttribute("data-pinned", passing?.unpin !== undefined);
      render(drawLine(entry.line, { isResent: entry.isResent, ...passing }, this.#send), entry.element);
    }
  }

  #noteBlocked({ clients }: Frame): void {
    const before = this.#blocked;
    this.#blocked = new Set(clients.filter(({ waitingOn }) => waitingOn.length > 0).map(({ name }) => name));
    for (const [client, entry] of this.#waits) {
      if (entry.line.kind === "traffic" && before.has(client) !== this.#blocked.has(client)) this.#undrawn.add(entry);
    }
  }

  #drawTraffic(): void {
    for (const entry of this.#undrawn) if (entry.element.hidden) this.#undrawn.delete(entry);
    for (const entry of [...this.#undrawn].slice(-TRAFFIC_PER_FRAME)) {
      this.#undrawn.delete(entry);
      const { line, beat, repeats, isOpen = false, element } = entry;
      if (line.kind !== "traffic") continue;
      const { client } = line.traffic;
      const count = 2 + repeats.findLastIndex((repeat) => beat === undefined || repeat <= this.#horizon);
      const isWaiting = this.#waits.get(client) === entry && this.#blocked.has(client);
      render(drawLine(line, { count, isWaiting, isOpen }, this.#send), element);
    }
    if (this.#undrawn.size > 0) this.#viewer.invalidate();
  }

  readonly #toggled = ({ target }: Event) => {
    const details = target as HTMLDetailsElement;
    const entry = [...this.#entries].find(({ element }) => element === details.parentElement);
    if (!entry) return;
    entry.isOpen = details.open;
    this.#undrawn.add(entry);
    // Or else it would scroll away from its reader.
    if (details.open) this.#follower.pause();
    this.#drawTraffic();
    if (details.open) reveal(entry.element);
  };

  /** Undefined once the line has its final look. */
  #passingOf(entry: Entry, { clients, now, undoable }: Frame): Passing | undefined {
    const { line } = entry;
    if (line.kind === "waiting" && this.#waits.get(line.client) === entry) {
      if (clients.some(({ name, waitingOn }) => name === line.client && waitingOn.length > 0)) return { now };
      this.#waits.delete(line.client);
    }
    if (line.kind === "held" && entry.beat !== undefined) {
      const resend = () => {
        entry.isResent = true;
        this.#viewer.act((wasm) => wasm.resend(line.client, line.ticket));
      };
      if (this.#viewer.ask((wasm) => wasm.isHeld(line.client, line.ticket))) return { resend };
    }
    const id = "undo" in line ? line.undo : undefined;
    if (id === undefined || !undoable.includes(id)) return undefined;
    const undo = () => this.#viewer.act((wasm) => wasm.undoReset(id));
    return { undo, unpin: entry === this.#pinned ? this.#unpin : undefined };
  }

  readonly #unpin = () => {
    this.#pinned = undefined;
    this.#viewer.invalidate();
  };
}
