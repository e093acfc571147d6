import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { placeChildren } from "../ui/children.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame } from "../wasm/listscope.js";
import { EndFollower } from "./end-follower.ts";
import { FLOOD_STEP_MS, Flood } from "./flood.ts";
import { asTranscript, type Passing, type ShownLine } from "./lines.ts";
import { type Entry, isStreamed, LogEntries } from "./log-entries.ts";
import { LogFilter } from "./log-filter.ts";
import { LogRow, type RowActions } from "./log-row.ts";
import { moveAmongTraffic } from "./traffic.ts";

/** So many typed lines are worth a filter. */
const LINES_TO_FILTER = 100;
/** For telling how many lines make a screenful. */
const LINE_HEIGHT = 20;
const SMALLEST_SCREENFUL = 20;

/** The client whose wait a line tells of. */
function waiterOf(line: ShownLine): string | undefined {
  if (line.kind === "traffic") return line.traffic.reply ? undefined : line.traffic.client;
  return line.kind === "waiting" ? line.client : undefined;
}

/** Draws the log's entries. In the past, those that are yet to come are left out. */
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
  readonly #entries = new LogEntries(this.#filter);
  readonly #rows = new WeakMap<Entry, LogRow>();
  readonly #flood = new Flood();
  readonly #viewer: Viewer;
  readonly #actions: RowActions;
  readonly #follower: EndFollower;
  /** Each client's latest wait up to the moment that is shown. */
  #waits = new Map<string | undefined, Entry>();
  /** The lines that count down or offer something, and so can change in any frame. */
  #changing: Entry[] = [];
  /** The last beat whose lines are shown. */
  #horizon = Infinity;
  #isBehind = false;

  constructor(viewer: Viewer, send: (text: string) => void) {
    this.#viewer = viewer;
    // Or else an opened line would scroll away from its reader.
    this.#actions = { send, opened: () => this.#follower.pause() };
    const latest = createElement("button", "log-latest button", { type: "button", hidden: "" });
    latest.textContent = say("console-log-latest");
    latest.addEventListener("click", () => this.showLatest());
    const offerLatest = (following: boolean) => latest.toggleAttribute("hidden", following);
    this.#follower = new EndFollower(this.#box, offerLatest, () => this.#taughtCommand());
    this.#trimmedNote.textContent = say("console-log-trimmed");
    this.#noMatch.textContent = say("log-noMatch");
    this.#box.addEventListener("keydown", (event) => moveAmongTraffic(this.#box, event));
    this.element.append(this.#filter.element, this.#noMatch, this.#box, latest);
  }

  draw(frame: Frame): void {
    const horizon = frame.timeline.rewound ? frame.timeline.beat : Infinity;
    this.#isBehind ||= frame.lines.length > 0 || horizon !== this.#horizon;
    this.#horizon = horizon;
    this.#entries.take(frame);
    this.#flood.note(frame);
    if (!this.#isBehind) {
      for (const entry of this.#changing) this.#rows.get(entry)?.draw(this.#passingOf(entry, frame));
    } else if (!this.#flood.holdsBack(this.#follower.isFollowing)) {
      this.#follower.around(() => this.#update(frame));
      this.#flood.noteDrawn();
    }
    if (this.#isBehind) this.#viewer.drawIn(this.#flood.isOn ? FLOOD_STEP_MS : 0);
  }

  showLatest(): void {
    this.#follower.resume();
  }

  /** The lines that were put in. */
  transcript(): string {
    const texts = this.#entries.all.flatMap(({ line }) => asTranscript(line) ?? []);
    return texts.map((text) => `${text}\n`).join("");
  }

  clear(): void {
    this.#entries.clear();
    this.#box.replaceChildren();
  }

  #update(frame: Frame): void {
    const reached = this.#entries.all.filter(({ beat = 0 }) => beat <= this.#horizon);
    this.#waits = new Map(
      reached.filter(({ beat }) => beat !== undefined).map((entry) => [waiterOf(entry.line), entry]),
    );
    const wanted = reached.filter((entry) => this.#isWanted(entry));
    const endsWithTyped = this.#flood.isOn && this.#flood.hasTyped;
    const shown = endsWithTyped ? wanted.slice(0, wanted.findLastIndex(({ line }) => !isStreamed(line)) + 1) : wanted;

    this.#addRows(shown, frame);
    const elements = this.#drawRows(shown, frame);
    placeChildren(this.#box, this.#entries.isTrimmed ? [this.#trimmedNote, ...elements] : elements);
    this.#isBehind = elements.length < wanted.length;

    const { hasTraffic, sinceReset } = this.#entries;
    this.#filter.element.hidden = !this.#filter.isOn && !hasTraffic && sinceReset < LINES_TO_FILTER;
    this.#noMatch.hidden = !this.#filter.isOn || wanted.some(({ line }) => line.kind !== "skipped");
  }

  /** Under a caption the log may have only two lines, and the command matters more than the end of its reply. */
  #taughtCommand(): HTMLElement | undefined {
    if (!this.#box.closest(".led")) return undefined;
    const rows = [...this.#box.children] as HTMLElement[];
    const row = rows.findLast(({ dataset }) => dataset.kind !== "reply");
    return row?.dataset.kind === "command" ? row : undefined;
  }

  /** A search finds queued commands too: the calls of an EXEC are only its first, and in short. */
  #isWanted({ line, topic }: Entry): boolean {
    return this.#filter.isOn ? this.#filter.passes(topic) : !(line.kind === "traffic" && line.traffic.isQueued);
  }

  /** Of lines that keep coming, only the newest screenful is added at a time. The rest may go before their turn. */
  #addRows(entries: Entry[], { playing }: Frame): void {
    let room = Math.max(SMALLEST_SCREENFUL, this.#box.clientHeight / LINE_HEIGHT);
    for (const entry of entries.filter((entry) => !this.#rows.has(entry)).reverse()) {
      const keepsComing = isStreamed(entry.line) || (playing !== undefined && entry !== this.#entries.pinned);
      if (!keepsComing || room-- > 0) this.#rows.set(entry, new LogRow(entry, this.#actions));
    }
  }

  #drawRows(entries: Entry[], frame: Frame): HTMLElement[] {
    this.#changing = [];
    return entries.flatMap((entry, at) => {
      const row = this.#rows.get(entry);
      if (!row) return [];
      const passing = this.#passingOf(entry, frame);
      if (passing.now !== undefined || passing.isWaiting || passing.resend || passing.undo) this.#changing.push(entry);
      row.draw(passing);
      row.element.classList.toggle("before-reset", entry.isBeforeReset);
      row.element.classList.toggle("after-gap", !this.#rows.has(entries[at - 1] ?? entry));
      return row.element;
    });
  }

  #filterAgain(): void {
    this.#isBehind = true;
    this.#flood.hurry();
    this.showLatest();
    this.#viewer.invalidate();
  }

  #passingOf(entry: Entry, { clients, now, undoable }: Frame): Passing {
    const { line, beat, repeats } = entry;
    const waiter = waiterOf(line);
    const isWaiting =
      this.#waits.get(waiter) === entry &&
      clients.some(({ name, waitingOn }) => name === waiter && waitingOn.length > 0);
    if (line.kind === "traffic")
      return { isWaiting, count: 2 + repeats.findLastIndex((repeat) => beat === undefined || repeat <= this.#horizon) };
    if (isWaiting) return { now };
    if (line.kind === "held" && beat !== undefined) {
      const resend = () => {
        this.#rows.get(entry)?.noteResent();
        this.#viewer.act((wasm) => wasm.resend(line.client, line.ticket));
      };
      if (this.#viewer.ask((wasm) => wasm.isHeld(line.client, line.ticket))) return { resend };
    }
    const id = "undo" in line ? line.undo : undefined;
    if (id === undefined || !undoable.includes(id)) return {};
    const undo = () => this.#viewer.act((wasm) => wasm.undoReset(id));
    return { undo, unpin: entry === this.#entries.pinned ? this.#unpin : undefined };
  }

  readonly #unpin = () => {
    this.#entries.pinned = undefined;
    this.#viewer.invalidate();
  };
}
