import { render } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame, LogLine } from "../wasm/listscope.js";
import { EndFollower } from "./end-follower.ts";
import { drawLine, type Passing, type ShownLine } from "./lines.ts";

/** The log's capacity, in the weights of `weightOf`: about a thousand ordinary lines. */
const CAPACITY = 200_000;
const ENTRY_WEIGHT = 180;

const INPUTS: LogLine["kind"][] = ["command", "comment", "directive", "reset"];

const isSimulated = (line: LogLine) => "simulated" in line && line.simulated;
const weightOf = (line: LogLine) => ENTRY_WEIGHT + ("text" in line ? line.text.length : 0);

interface Entry {
  readonly element: HTMLElement;
  readonly line: ShownLine;
  /** Undefined for a line from before the latest reset, which no rewinding can reach. */
  beat: number | undefined;
  isResent?: boolean;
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
  readonly #viewer: Viewer;
  readonly #send: (text: string) => void;
  readonly #follower: EndFollower;
  /** Oldest first. */
  readonly #entries = new Set<Entry>();
  /** These are drawn with every frame, for as long as they count down or offer something. */
  readonly #changing = new Set<Entry>();
  /** Each client's latest wait among the lines that are shown. */
  readonly #waits = new Map<string, Entry>();
  /** The entries of each history that can be brought back, by the number that undoes its reset or branch. */
  readonly #dropped = new Map<number, Map<Entry, Entry["beat"]>>();
  /**
   * One reset stays at the top, so that no paste scrolls its Undo away: the latest, or of a paste with several titles the
   * first, since that one dropped the reader's own work.
   */
  #pinned: Entry | undefined;
  #pasteHasReset = false;
  #weight = 0;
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
    this.element.append(this.#box, latest);
  }

  draw(frame: Frame): void {
    const horizon = frame.timeline.rewound ? frame.timeline.beat : Infinity;
    if (frame.lines.length > 0 || horizon !== this.#horizon) this.#follower.around(() => this.#update(frame, horizon));
    else this.#drawChanging(frame);
    if (frame.playing === undefined) this.#pasteHasReset = false;
    for (const id of this.#dropped.keys()) if (!frame.undoable.includes(id)) this.#dropped.delete(id);
  }

  showLatest(): void {
    this.#follower.resume();
  }

  /** The lines that were put in, as they are shown, which is how a transcript has them. */
  transcript(): string {
    const typed = [...this.#entries].filter(({ line }) => INPUTS.includes(line.kind) && !isSimulated(line));
    const textOf = ({ line, element }: Entry) =>
      line.kind === "reset" ? `## ${line.title ?? say("console-log-reset")}` : element.textContent;
    return typed.map((entry) => `${textOf(entry)}\n`).join("");
  }

  clear(): void {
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
      else this.#add(line);

      if (line.kind === "reset" && line.restored !== undefined) this.#bringBack(line.restored);
    }
    this.#trim();
    if (horizon !== this.#horizon) this.#showUpTo(horizon);
    this.#drawChanging(frame);
  }

  #add(line: ShownLine): void {
    const element = createElement("div", isSimulated(line) ? "line simulated" : "line", { "data-kind": line.kind });
    // They never stop, and would drown a screen reader.
    if (isSimulated(line)) element.setAttribute("aria-live", "off");
    const entry = { element, line, beat: line.kind === "reset" ? undefined : this.#beat };
    this.#putLast(entry);
    if (line.kind !== "reset") return;
    if (line.title === undefined || !this.#pasteHasReset)
      this.#pinned = line.restored === undefined ? entry : undefined;
    this.#pasteHasReset = line.title !== undefined;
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
    if (this.#entries.delete(entry)) this.#weight -= weightOf(entry.line);
  }

  #watch(entry: Entry): void {
    this.#changing.add(entry);
    if (entry.line.kind === "waiting") this.#waits.set(entry.line.client, entry);
  }

  #showUpTo(horizon: number): void {
    this.#horizon = horizon;
    for (const entry of this.#entries) {
      if (entry.beat === undefined) continue;
      entry.element.hidden = entry.beat > horizon;
      // A wait that has ended since may be under way at this moment.
      if (entry.beat <= horizon && ["waiting", "held"].includes(entry.line.kind)) this.#watch(entry);
    }
  }

  #dropAfter(beat: number): void {
    for (const entry of this.#entries) if (entry.beat !== undefined && entry.beat > beat) this.#remove(entry);
  }

  #closeHistory(): void {
    for (const entry of this.#entries) {
      entry.element.hidden = false;
      entry.element.classList.add("before-reset");
      entry.beat = undefined;
    }
  }

  #setAside(id: number): void {
    const reachable = [...this.#entries].filter(({ beat }) => beat !== undefined);
    this.#dropped.set(id, new Map(reachable.map((entry) => [entry, entry.beat])));
  }

  #bringBack(id: number): void {
    for (const [entry, beat] of this.#dropped.get(id) ?? []) {
      entry.element.classList.remove("before-reset");
      entry.beat = beat;
      this.#putLast(entry);
    }
    this.#showUpTo(this.#horizon);
  }

  #trim(): void {
    if (this.#weight <= CAPACITY) return;
    for (const entry of this.#entries) {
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
