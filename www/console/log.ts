import { render } from "lit";
import { createElement } from "../element/dom.ts";
import { strings } from "../strings/console.ts";
import type { Frame, Line } from "../wasm/listscope.js";
import { EndFollower } from "./end-follower.ts";
import { drawLine, drawReset, drawWaiting, type LineOf } from "./lines.ts";

/** The log's capacity, in the weights of `weightOf`: about a thousand ordinary lines. */
const CAPACITY = 200_000;
const ENTRY_WEIGHT = 180;

const weightOf = (line: Line) => ENTRY_WEIGHT + ("text" in line ? line.text.length : 0);

export interface LogActions {
  send(text: string): void;
  undo(reset: number): void;
}

/** The lines of all clients, in the order in which they happened. The oldest make room for new ones. */
export class Log {
  readonly element = createElement("div", "log-pane");
  readonly #box = createElement("div", "log", { role: "log", "aria-label": strings.log.label, tabindex: "0" });
  readonly #trimmedNote = createElement("div", "line", { "data-kind": "skipped" });
  readonly #actions: LogActions;
  readonly #follower: EndFollower;
  /** The entries, oldest first, with their weights. */
  readonly #entries = new Map<HTMLElement, number>();
  /** The entries that still change: waits by client, and resets by their id for undoing. */
  readonly #waits = new Map<string, { line: LineOf<"waiting">; entry: HTMLElement }>();
  readonly #resets = new Map<number, { line: LineOf<"reset">; entry: HTMLElement }>();
  #weight = 0;

  constructor(actions: LogActions) {
    this.#actions = actions;
    const latest = createElement("button", "log-latest", { type: "button", hidden: "" });
    latest.textContent = strings.log.latest;
    latest.addEventListener("click", () => this.showLatest());
    this.#follower = new EndFollower(this.#box, (following) => latest.toggleAttribute("hidden", following));
    this.#trimmedNote.textContent = strings.log.trimmed;
    this.element.append(this.#box, latest);
  }

  draw(frame: Frame): void {
    if (frame.lines.length > 0) this.#follower.around(() => this.#append(frame));
    this.#updateWaits(frame);
    this.#updateResets(frame);
  }

  showLatest(): void {
    this.#follower.resume();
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
      if (line.kind === "cleared") this.clear();
      else this.#add(line, now);
    }
    this.#trim();
  }

  #add(line: Exclude<Line, { kind: "cleared" }>, now: number): void {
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
    } else if (line.kind === "reset") {
      const { undo } = line;
      if (undo !== undefined) this.#resets.set(undo, { line, entry });
      render(drawReset(line, undo === undefined ? undefined : () => this.#actions.undo(undo)), entry);
    } else {
      render(drawLine(line, this.#actions.send), entry);
    }

    this.#box.append(entry);
    this.#entries.set(entry, weightOf(line));
    this.#weight += weightOf(line);
  }

  #trim(): void {
    if (this.#weight <= CAPACITY) return;
    const undoable = new Set(Array.from(this.#resets.values(), ({ entry }) => entry));
    for (const [entry, weight] of this.#entries) {
      if (this.#weight <= CAPACITY) break;
      if (undoable.has(entry)) continue;
      entry.remove();
      this.#entries.delete(entry);
      this.#weight -= weight;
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

  #updateResets({ undoable }: Frame): void {
    for (const [id, { line, entry }] of this.#resets) {
      if (undoable.includes(id)) continue;
      render(drawReset(line, undefined), entry);
      this.#resets.delete(id);
    }
  }
}
