// A lesson's last step: its goals, ticked off as the reader comes to meet them, with a hint and a solution.

import { html, nothing } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import type { GoalState, LessonPart, Purpose } from "../wasm/listscope.js";
import { drawCaption } from "./caption.ts";
import type { LoadedLesson } from "./lesson.ts";

const LONGEST_QUOTE = 60;

interface Actions {
  /** The hint or the solution has been asked for. */
  help(part: LessonPart): void;
  tryAgain(): void;
}

export class Challenge {
  hasShownSolution = false;
  readonly #lesson: LoadedLesson;
  readonly #actions: Actions;
  readonly #goals: LessonPart[];
  #states: GoalState[] = [];
  /** The hint or the solution, once asked for. */
  #help: LessonPart | undefined;

  constructor(lesson: LoadedLesson, actions: Actions) {
    this.#lesson = lesson;
    this.#actions = actions;
    this.#goals = lesson.parts.filter(({ purpose }) => purpose === "goal");
  }

  get isSolved(): boolean {
    return this.#goals.length > 0 && this.#metCount === this.#goals.length;
  }

  get #metCount(): number {
    return this.#states.filter(({ kind }) => kind === "met").length;
  }

  /** Returns whether that has solved it. It then stays solved, whatever the reader tries next. */
  check(viewer: Viewer): boolean {
    if (this.isSolved) return false;
    this.#states = viewer.ask((wasm) => wasm.judge(this.#lesson.text)) ?? [];
    return this.isSolved;
  }

  drawGoals() {
    return html`
      <ul class="stepper-goals" aria-label=${say("stepper-goals")}>
        ${this.#goals.map((goal, at) => drawGoal(goal, this.#states[at]))}
      </ul>
      <p class="stepper-note stepper-hint" aria-live="polite">${this.#help ? drawCaption(this.#help.caption) : nothing}</p>`;
  }

  drawHelp() {
    const counts = { met: this.#metCount, count: this.#goals.length };
    const solved = say(this.hasShownSolution ? "stepper-solvedForYou" : "stepper-solved");
    return html`
      <div class="stepper-help row wraps">
        <small role="status" ?data-solved=${this.isSolved}>${this.isSolved ? solved : say("stepper-goalsMet", counts)}</small>
        ${this.#drawOffer("hint", say("stepper-hint"))}
        ${drawDeliberate(say("stepper-tryAgain"), this.#actions.tryAgain)}
        ${this.#drawOffer("solution", say("stepper-solve"))}
      </div>`;
  }

  #drawOffer(purpose: Purpose, text: string) {
    const part = this.#lesson.parts.find((part) => part.purpose === purpose);
    if (!part) return nothing;
    return drawDeliberate(text, () => {
      this.#help = part;
      this.hasShownSolution ||= purpose === "solution";
      this.#actions.help(part);
    });
  }
}

/** A button that comes up where Next was, and so must not take the second click of a double click. */
export function drawDeliberate(text: string, act: () => void) {
  return html`<button type="button" class="action" @click=${({ detail }: MouseEvent) => detail > 1 || act()}>${text}</button>`;
}

function drawGoal({ caption }: LessonPart, state: GoalState | undefined) {
  const isMet = state?.kind === "met";
  const note = state && describe(state);
  return html`
    <li ?data-met=${isMet} ?data-missed=${state?.kind === "exceeded"}>
      <span class="spoken-only">${isMet ? say("stepper-met") : say("stepper-unmet")}</span>
      ${drawCaption(caption)}
      ${note ? html`<small>${note}</small>` : nothing}
    </li>`;
}

/** Only values are told. The command that found them may be one that the reader has not met, or the answer itself. */
function describe(state: GoalState): string | undefined {
  if (state.kind === "exceeded") return say("stepper-exceeded", { spent: state.spent });
  if (state.kind !== "found") return undefined;
  if (state.values.length === 0) return say("stepper-foundNothing");
  const values = state.values.join(", ");
  const isCut = state.hasMore || values.length > LONGEST_QUOTE;
  return say("stepper-found", { found: isCut ? `${values.slice(0, LONGEST_QUOTE)}…` : values });
}
