// The panel that shows a lesson, or an element's own content, one step at a time.

import { html, nothing, render } from "lit";
import type { Panel } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement, drawAction, drawBar } from "../ui/dom.ts";
import type { Frame, Lesson, LessonPart } from "../wasm/listscope.js";
import { drawCaption } from "./caption.ts";
import { Challenge } from "./challenge.ts";
import { changeLevels } from "./levels.ts";
import { LessonProgress } from "./progress.ts";

/** Simulated clients can change the server in every frame. */
const CHECK_DELAY_MS = 120;

/** Where a lesson stands among the others. An element's own content has no such position. */
export interface LessonPosition {
  number: number;
  isLast: boolean;
  goOn(): void;
  leave(): void;
  beforeStep(): void;
  afterStep(hasOwnWork: boolean): void;
}

export class Stepper implements Panel {
  readonly element = createElement("section", "stepper", { "aria-label": say("stepper-region") });
  readonly #viewer: Viewer;
  readonly #lesson: Lesson;
  readonly #position: LessonPosition | undefined;
  readonly #progress: LessonProgress;
  #challenge: Challenge | undefined;
  /** The step whose levels of the diagram are open. */
  #shown: LessonPart | undefined;
  #isPaused = false;
  #checkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(viewer: Viewer, lesson: Lesson, setup: string, position?: LessonPosition) {
    this.#viewer = viewer;
    this.#lesson = lesson;
    this.#position = position;
    const steps = lesson.parts.filter(({ purpose }) => purpose === "step" || purpose === "challenge");
    // A reader who has only scrolled to an embed has not asked for its first step yet.
    if (!position && steps[0]?.transcript !== "") steps.splice(0, 1, ...withPause(steps[0]));
    this.#progress = new LessonProgress(viewer, steps, setup);
  }

  /** What the lesson before left behind need not be kept, unless the reader added to it. */
  start(before: Stepper | undefined): void {
    if (before) this.#progress.hasOwnWork = before.#progress.hasOwnWork;
    this.#restart();
  }

  readonly #restart = (): void => void this.#move(() => this.#progress.goTo(0));

  focus(): void {
    this.element.querySelector<HTMLElement>(".stepper-next")?.focus({ preventScroll: true });
  }

  draw(frame: Frame): void {
    this.#progress.follow(frame);
    this.#isPaused = frame.timeline.speed === 0;
    const hasNews = frame.lines.length > 0 || frame.activity.actions.length > 0;
    if (this.#challenge && hasNews) this.#checkTimer ??= setTimeout(this.#check, CHECK_DELAY_MS);
  }

  readonly #check = () => {
    this.#checkTimer = undefined;
    if (this.#progress.isPlaying) return;
    this.#challenge?.check(this.#viewer);
    this.#render();
  };

  readonly #back = () => {
    if (this.#progress.index > 0) void this.#move(() => this.#progress.goTo(this.#progress.index - 1));
  };

  readonly #next = () => {
    if (this.#isAtEnd) this.#position?.goOn();
    else void this.#move(() => this.#progress.next());
  };

  readonly #solve = (solution: LessonPart) => void this.#play(() => this.#progress.solve(solution)).then(this.#check);

  get #step(): LessonPart | undefined {
    return this.#progress.steps[this.#progress.index];
  }

  get #isAtEnd(): boolean {
    return this.#progress.index >= this.#progress.steps.length - 1;
  }

  async #play(play: () => Promise<void>): Promise<void> {
    this.#position?.beforeStep();
    await play().finally(() => this.#position?.afterStep(this.#progress.hasOwnWork));
  }

  async #move(play: () => Promise<void>): Promise<void> {
    const played = this.#play(play);
    const step = this.#step;
    // Stepping through the timeline pauses it, and a lesson's clients and timeouts need time to pass.
    if (this.#isPaused) this.#viewer.act((wasm) => wasm.setSpeed(1));
    const isChallenge = step?.purpose === "challenge";
    this.#challenge = isChallenge ? new Challenge(this.#lesson.parts, this.#render, this.#solve) : undefined;
    this.#render();
    await played;
    const workbench = this.element.closest(".workbench");
    if (!step || step !== this.#step || !workbench) return;
    changeLevels(workbench, this.#shown, step);
    this.#shown = step;
    this.#check();
  }

  readonly #render = () => {
    const { index, steps, hasRebuilt, isPlaying } = this.#progress;
    const position = this.#position;
    const title = this.#lesson.parts[0]?.title ?? say("stepper-untitled");
    const onward =
      this.#isAtEnd && position
        ? position.isLast
          ? say("stepper-finish")
          : say("stepper-nextLesson")
        : say("stepper-next");
    const isOver = this.#isAtEnd && !position;
    const isUrged = !isOver && this.#challenge?.isSolved !== false;
    this.element.toggleAttribute("data-playing", isPlaying);
    render(
      html`
        <div class="stepper-title row">
          <h2>${position ? `${position.number}. ${title}` : title}</h2>
          ${drawAction(say("stepper-restart"), this.#restart)}
          ${position ? drawAction("×", position.leave, say("stepper-closeLabel")) : nothing}
        </div>
        <div class="stepper-controls row">
          <small class="stepper-progress">
            ${this.#challenge ? say("stepper-challenge") : say("stepper-step", { number: index + 1, count: steps.length })}
            ${drawBar((index + 1) / steps.length)}
          </small>
          <button type="button" class="button" aria-disabled=${index === 0} @click=${this.#back}>${say("stepper-back")}</button>
          <button type="button" class="button stepper-next ${isUrged ? "primary" : ""}" aria-disabled=${isOver}
            @click=${this.#next}>${onward}</button>
        </div>
        <div class="stepper-body" tabindex="0" role="group" aria-label=${say("stepper-step", { number: index + 1, count: steps.length })}>
          <div aria-live="polite" aria-atomic="true">
            <p class="stepper-caption">${drawCaption(this.#step?.caption ?? "")}</p>
            ${hasRebuilt ? html`<p class="stepper-note dim">${say("stepper-rebuilt")}</p>` : nothing}
          </div>
          ${this.#challenge?.draw()}
        </div>`,
      this.element,
    );
  };
}

/** The pause takes the title, so that the reset has happened by the time that the reader can type. */
function withPause(first: LessonPart | undefined): LessonPart[] {
  const blank = { transcript: "", printsReplies: false, bytesOf: undefined, memoryOf: undefined };
  const pause: LessonPart = { ...blank, purpose: "step", title: first?.title, caption: say("stepper-beforeFirstStep") };
  return first ? [pause, { ...first, title: undefined }] : [pause];
}
