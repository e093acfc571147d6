// A lesson's last step: its goals, ticked off as the server comes to meet them, with a hint and a solution.

import { html, nothing } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { commandAnsweredAt, type LessonPart, type Mismatch, type Purpose } from "../wasm/listscope.js";
import { drawCaption } from "./caption.ts";

const LONGEST_QUOTE = 60;

interface Goal {
  part: LessonPart;
  isMet: boolean;
  mismatch?: Mismatch | undefined;
}

export class Challenge {
  readonly #parts: LessonPart[];
  readonly #redraw: () => void;
  readonly #solve: (solution: LessonPart) => void;
  #goals: Goal[];
  /** The hint or the solution, once asked for. */
  #help: LessonPart | undefined;

  constructor(parts: LessonPart[], redraw: () => void, solve: (solution: LessonPart) => void) {
    this.#parts = parts;
    this.#redraw = redraw;
    this.#solve = solve;
    this.#goals = parts.filter(({ purpose }) => purpose === "goal").map((part) => ({ part, isMet: false }));
  }

  get isSolved(): boolean {
    return this.#goals.length > 0 && this.#goals.every(({ isMet }) => isMet);
  }

  /** Once solved, it stays so, whatever the reader tries next. */
  check(viewer: Viewer): void {
    if (this.isSolved) return;
    this.#goals = this.#goals.map(({ part }) => {
      const mismatches = viewer.ask((wasm) => wasm.trial(part.transcript))?.mismatches;
      return { part, isMet: mismatches?.length === 0, mismatch: mismatches?.[0] };
    });
  }

  draw() {
    const met = this.#goals.filter(({ isMet }) => isMet).length;
    return html`
      <ul class="stepper-goals" aria-label=${say("stepper-goals")}>${this.#goals.map(drawGoal)}</ul>
      <div class="stepper-help row">
        <small role="status" ?data-solved=${this.isSolved}>${this.isSolved ? say("stepper-solved") : say("stepper-goalsMet", { met, count: this.#goals.length })}</small>
        ${this.#drawOffer("hint", say("stepper-hint"))} ${this.#drawOffer("solution", say("stepper-solve"))}
      </div>
      <p class="stepper-note dim" aria-live="polite">${this.#help ? drawCaption(this.#help.caption) : nothing}</p>`;
  }

  #drawOffer(purpose: Purpose, text: string) {
    const part = this.#parts.find((part) => part.purpose === purpose);
    if (!part) return nothing;
    const take = () => {
      this.#help = part;
      if (purpose === "solution") this.#solve(part);
      this.#redraw();
    };
    return html`<button type="button" class="action" @click=${take}>${text}</button>`;
  }
}

function drawGoal({ part, isMet, mismatch }: Goal) {
  return html`
    <li ?data-met=${isMet}>
      <span class="spoken-only">${isMet ? say("stepper-met") : say("stepper-unmet")}</span>
      ${drawCaption(part.caption)}
      ${mismatch ? html`<small>${describe(part, mismatch)}</small>` : nothing}
    </li>`;
}

/** What the goal asked the server, and what it heard. */
function describe({ transcript }: LessonPart, { line, actual }: Mismatch): string {
  const command = commandAnsweredAt(transcript, line);
  // Half a script would only puzzle.
  const reply = actual === undefined ? say("stepper-noReply") : quote(actual);
  return say("stepper-found", { found: command && command.length <= LONGEST_QUOTE ? `${command} → ${reply}` : reply });
}

function quote(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
