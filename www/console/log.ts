import { render } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { strings } from "../strings/console.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame, LogLine } from "../wasm/listscope.js";
import { EndFollower } from "./end-follower.ts";
import { HeldLines } from "./held-lines.ts";
import { drawLine, drawWaiting, type LogLineOf } from "./lines.ts";
import { ResetLines } from "./reset-lines.ts";

/** The log's capacity, in the weights of `weightOf`: about a thousand ordinary lines. */
const CAPACITY = 200_000;
const ENTRY_WEIGHT = 180;

const INPUTS: LogLine["kind"][] = ["command", "comment", "directive", "reset"];

const weightOf = (line: LogLine) => ENTRY_WEIGHT + ("text" in line ? line.text.length : 0);

interface Logged {
  readonly line: LogLine;
  /** Undefined for a line from before the latest reset, which no rewinding can reach. */
  readonly beat: number | undefined;
}

/**
 * The lines of all clients, in the order in which they happened. The oldest make room for new ones.
 * In the past, the lines that are yet to come are hidden.
 */
export class Log {
  readonly element = createElement("div", "log-pane");
  readonly #box = createElement("div", "log", {
    role: "log",
    "aria-label": strings.log.label,
    tabindex: "0",
    part: "log",
  });
  readonly #trimmedNote = createElement("div", "line", { "data-kind": "skipped" });
  readonly #send: (text: string) => void;
  readonly #follower: EndFollower;
  /** The entries, oldest first. */
  readonly #entries = new Map<HTMLElement, Logged>();
  /** The waits that still count down, by client. */
  readonly #waits = new Map<string, { line: LogLineOf<"waiting">; entry: HTMLElement }>();
  readonly #resets: ResetLines;
  readonly #held: HeldLines;
  /** The entries of each history that can be brought back, by the number that undoes its reset or branch. */
  readonly #dropped = new Map<number, [HTMLElement, Logged][]>();
  #weight = 0;
  /** The beat of the lines that are arriving. */
  #beat = 0;
  /** The last beat whose lines are shown. */
  #horizon = Infinity;

  constructor(viewer: Viewer, send: (text: string) => void) {
    this.#send = send;
    this.#resets = new ResetLines((id) => viewer.act((wasm) => wasm.undoReset(id)));
    this.#held = new HeldLines(viewer);
    const latest = createElement("button", "log-latest button", { type: "button", hidden: "" });
    latest.textContent = strings.log.latest;
    latest.addEventListener("click", () => this.showLatest());
    this.#follower = new EndFollower(this.#box, (following) => latest.toggleAttribute("hidden", following));
    this.#trimmedNote.textContent = strings.log.trimmed;
    this.element.append(this.#box, latest);
  }

  draw(frame: Frame): void {
    if (frame.lines.length > 0) this.#follower.around(() => this.#append(frame));
    const horizon = frame.timeline.rewound ? frame.timeline.beat : Infinity;
    if (horizon !== this.#horizon) this.#follower.around(() => this.#showUpTo(horizon));
    this.#updateWaits(frame);
    this.#held.update();
    this.#resets.update(frame);
    for (const id of this.#dropped.keys()) if (!frame.undoable.includes(id)) this.#dropped.delete(id);
  }

  showLatest(): void {
    this.#follower.resume();
  }

  /** The lines that were put in, as they are shown, which is how a transcript has them. */
  transcript(): string {
    const typed = [...this.#entries].filter(
      ([, { line }]) => INPUTS.includes(line.kind) && !("simulated" in line && line.simulated),
    );
    return typed
      .map(
        ([entry, { line }]) =>
          `${line.kind === "reset" ? `## ${line.title ?? strings.log.reset}` : entry.textContent}\n`,
      )
      .join("");
  }

  clear(): void {
    this.#box.replaceChildren();
    this.#entries.clear();
    this.#waits.clear();
    this.#resets.clear();
    this.#weight = 0;
  }

  #append({ lines, now }: Frame): void {
    for (const line of lines) {
      if ("undo" in line && line.undo !== undefined) this.#setAside(line.undo);
      if (line.kind === "branched") this.#dropAfter(line.beat);
      if (line.kind === "reset") this.#closeHistory();

      if (line.kind === "beat") this.#beat = line.beat;
      else if (line.kind === "cleared") this.clear();
      else this.#add(line, now);

      if (line.kind === "reset" && line.restored !== undefined) this.#bringBack(line.restored);
    }
    this.#trim();
  }

  #add(line: Exclude<LogLine, { kind: "cleared" | "beat" }>, now: number): void {
    const entry = createElement("div", "line", { "data-kind": line.kind });
    if ("simulated" in line && line.simulated) {
      entry.classList.add("simulated");
      // They never stop, and would drown a screen reader.
      entry.setAttribute("aria-live", "off");
    }

    if (line.kind === "waiting") {
      this.#endWait(line.client);
      this.#waits.set(line.client, { line, entry });
      render(drawWaiting(line, now), entry);
    } else if (line.kind === "held") {
      this.#held.offer(line, entry);
    } else if (line.kind === "reset" || line.kind === "branched") {
      this.#resets.add(line, entry);
    } else {
      render(drawLine(line, this.#send), entry);
    }
    this.#putLast(entry, { line, beat: line.kind === "reset" ? undefined : this.#beat });
  }

  #putLast(entry: HTMLElement, logged: Logged): void {
    this.#remove(entry, logged);
    this.#box.append(entry);
    this.#entries.set(entry, logged);
    this.#weight += weightOf(logged.line);
  }

  #remove(entry: HTMLElement, { line }: Logged): void {
    entry.remove();
    if (this.#entries.delete(entry)) this.#weight -= weightOf(line);
  }

  #showUpTo(horizon: number): void {
    this.#horizon = horizon;
    for (const client of this.#waits.keys()) this.#endWait(client);
    for (const [entry, { line, beat }] of this.#entries) {
      if (beat === undefined) continue;
      entry.toggleAttribute("hidden", beat > horizon);
      // A wait that has ended since may be under way at this moment.
      if (line.kind === "waiting" && beat <= horizon) this.#waits.set(line.client, { line, entry });
      if (line.kind === "held") this.#held.offer(line, entry);
    }
  }

  #dropAfter(beat: number): void {
    for (const [entry, logged] of this.#entries) {
      if (logged.beat !== undefined && logged.beat > beat) this.#remove(entry, logged);
    }
  }

  #closeHistory(): void {
    for (const [entry, logged] of this.#entries) {
      entry.hidden = false;
      entry.classList.add("before-reset");
      this.#entries.set(entry, { line: logged.line, beat: undefined });
      this.#held.withdraw(entry);
    }
  }

  #setAside(id: number): void {
    this.#dropped.set(
      id,
      [...this.#entries].filter(([, { beat }]) => beat !== undefined),
    );
  }

  #bringBack(id: number): void {
    for (const [entry, logged] of this.#dropped.get(id) ?? []) {
      entry.classList.remove("before-reset");
      this.#putLast(entry, logged);
    }
    this.#showUpTo(this.#horizon);
  }

  #trim(): void {
    if (this.#weight <= CAPACITY) return;
    for (const [entry, logged] of this.#entries) {
      if (this.#weight <= CAPACITY) break;
      if (!this.#resets.offersUndo(entry)) this.#remove(entry, logged);
    }
    if (!this.#trimmedNote.parentNode) this.#box.prepend(this.#trimmedNote);
  }

  #updateWaits({ clients, now }: Frame): void {
    if (this.#waits.size === 0) return;
    const blocked = new Set(clients.filter(({ waitingOn }) => waitingOn.length > 0).map(({ name }) => name));
    for (const [client, { line, entry }] of this.#waits) {
      if (blocked.has(client) && entry.parentNode) render(drawWaiting(line, now), entry);
      else this.#endWait(client);
    }
  }

  #endWait(client: string): void {
    const wait = this.#waits.get(client);
    if (wait) render(drawWaiting(wait.line, undefined), wait.entry);
    this.#waits.delete(client);
  }
}
