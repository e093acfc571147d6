// The panel that shows a lesson, or an element's own content, one step at a time.

import { html, nothing, render } from "lit";
import type { Panel } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import type { Place } from "../lessons/memory.ts";
import { useLanguage } from "../strings/catalogue.ts";
import { say } from "../strings/say.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import type { Frame, LessonPart, LogLine } from "../wasm/listscope.js";
import { drawCaption } from "./caption.ts";
import { Challenge, drawDeliberate } from "./challenge.ts";
import type { LoadedLesson } from "./lesson.ts";
import { LessonProgress } from "./progress.ts";
import { showSubject } from "./subject.ts";

/** Simulated clients can change the server in every frame. */
const CHECK_DELAY_MS = 120;

/** Where a lesson stands among the others. An element's own content has no such position. */
export interface LessonPosition {
  number: number;
  isLast: boolean;
  /** Where the reader was, if the page remembers that. */
  place: Place | undefined;
  /** Whether the server holds work of the reader's, before any lesson has touched it. */
  hasOwnWork: boolean;
  keep(place: Place): void;
  goOn(): void;
  leave(): void;
  beforeStep(): void;
  afterStep(hasOwnWork: boolean): void;
}

interface Surroundings {
  language: string;
  /** What an element runs unseen before its content. */
  setup: string;
  position: LessonPosition | undefined;
  solved(usedSolution: boolean): void;
}

export class Stepper implements Panel {
  readonly element = createElement("section", "stepper");
  readonly #viewer: Viewer;
  readonly #lesson: LoadedLesson;
  readonly #surroundings: Surroundings;
  readonly #position: LessonPosition | undefined;
  readonly #progress: LessonProgress;
  #challenge: Challenge | undefined;
  /** The step whose levels of the diagram are open. */
  #shown: LessonPart | undefined;
  /** The reader has changed what the current caption speaks of. */
  #hasStrayed = false;
  #isPaused = false;
  #checkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(viewer: Viewer, lesson: LoadedLesson, surroundings: Surroundings) {
    this.#viewer = viewer;
    this.#lesson = lesson;
    this.#surroundings = surroundings;
    this.#position = surroundings.position;
    useLanguage(surroundings.language);
    this.element.ariaLabel = say("stepper-region");
    const steps = lesson.parts.filter(({ purpose }) => purpose === "step" || purpose === "challenge");
    // A reader who has only scrolled to an embed has not asked for its first step yet.
    if (!this.#position && steps[0]?.transcript !== "") steps.splice(0, 1, ...withPause(steps[0]));
    this.#progress = new LessonProgress(viewer, steps, lesson.text, surroundings.setup);
  }

  /** What the lesson before left behind need not be kept, unless the reader added to it. */
  start(before: Stepper | undefined): void {
    const dropsOwnWork = before ? before.#progress.hasOwnWork() : (this.#position?.hasOwnWork ?? true);
    const kept = this.#position?.place;
    // A later release may have shortened the lesson.
    const place = kept && kept.step < this.#progress.steps.length ? kept : { step: 0, typed: [] };
    void this.#move(() => this.#progress.goTo(place, dropsOwnWork), { isResumed: place === kept });
  }

  focus(): void {
    this.element.querySelector<HTMLElement>(".stepper-next")?.focus({ preventScroll: true });
  }

  draw(frame: Frame): void {
    this.#isPaused = frame.timeline.speed === 0;
    if (this.#progress.isPlaying) return;
    if (frame.lines.some(isReaders)) this.#followReader();
    const hasNews = frame.lines.length > 0 || frame.activity.actions.length > 0;
    if (this.#challenge && hasNews) this.#checkTimer ??= setTimeout(this.#check, CHECK_DELAY_MS);
  }

  #followReader(): void {
    if (!this.element.isConnected) return;
    // After a reload, a solution that was kept would pass for the reader's own.
    if (!this.#challenge?.hasShownSolution) this.#position?.keep(this.#progress.place);
    this.#checkTimer ??= setTimeout(this.#check, CHECK_DELAY_MS);
  }

  readonly #check = () => {
    this.#checkTimer = undefined;
    if (this.#progress.isPlaying || !this.element.isConnected) return;
    const challenge = this.#challenge;
    this.#hasStrayed = !challenge && this.#progress.changes().toLesson;
    const isNewlySolved = challenge?.check(this.#viewer);
    this.#render();
    if (challenge && isNewlySolved) this.#surroundings.solved(challenge.hasShownSolution);
  };

  #goTo(step: number): void {
    if (step >= 0) void this.#move(() => this.#progress.goTo({ step, typed: [] }));
  }

  readonly #startStepAgain = () => this.#goTo(this.#progress.index);

  readonly #next = () => {
    if (!this.#isAtEnd) void this.#move(() => this.#progress.next());
    else if (this.#mayGoOn) this.#position?.goOn();
  };

  readonly #help = async (part: LessonPart) => {
    const played = part.purpose === "solution" && this.#play(() => this.#progress.solve(part));
    this.#render();
    const body = this.element.querySelector(".stepper-body");
    body?.scrollTo({ top: body.scrollHeight });
    await played;
    this.#followReader();
  };

  get #isAtEnd(): boolean {
    return this.#progress.index >= this.#progress.steps.length - 1;
  }

  /** An open challenge can only be skipped on purpose. */
  get #mayGoOn(): boolean {
    return !this.#isAtEnd || (this.#position !== undefined && this.#challenge?.isSolved !== false);
  }

  /** What a resumed lesson plays again was saved when it was typed. */
  async #play(play: () => Promise<void>, isResumed = false): Promise<void> {
    this.#position?.beforeStep();
    await play().finally(() => this.#position?.afterStep(!isResumed && this.#progress.hasOwnWork()));
  }

  async #move(play: () => Promise<void>, { isResumed = false } = {}): Promise<void> {
    const played = this.#play(play, isResumed);
    const { step } = this.#progress;
    if (!isResumed) this.#position?.keep(this.#progress.place);
    // Stepping through the timeline pauses it, and a lesson's clients and timeouts need time to pass.
    if (this.#isPaused) this.#viewer.act((wasm) => wasm.setSpeed(1));
    const actions = { help: this.#help, tryAgain: this.#startStepAgain };
    this.#challenge = step?.purpose === "challenge" ? new Challenge(this.#lesson, actions) : undefined;
    this.#hasStrayed = false;
    this.#render();
    this.element.querySelector(".stepper-body")?.scrollTo({ top: 0 });
    await played;
    if (!step || step !== this.#progress.step || !this.element.isConnected) return;
    showSubject(this.#viewer, this.#shown, step);
    this.#shown = step;
    if (!isResumed) this.#position?.keep(this.#progress.place);
    this.#check();
  }

  #render(): void {
    useLanguage(this.#surroundings.language);
    const { index, step, steps, isPlaying } = this.#progress;
    const [position, challenge] = [this.#position, this.#challenge];
    const captions = challenge ? [] : steps.filter(({ purpose }) => purpose === "step").map(({ caption }) => caption);
    const longest = captions.reduce((one, other) => (other.length > one.length ? other : one), "");
    this.element.toggleAttribute("data-playing", isPlaying);
    this.element.toggleAttribute("data-challenge", challenge !== undefined);
    render(
      html`
        <div class="stepper-title">
          <h2>${this.#lesson.parts[0]?.title ?? say("stepper-untitled")}</h2>
          <small class="stepper-progress">${this.#describePlace()}</small>
          ${drawAction(say("stepper-restart"), () => this.#goTo(0))}
          ${position ? drawAction("×", position.leave, say("stepper-closeLabel")) : nothing}
        </div>
        <div class="stepper-body" tabindex="0" role="group" aria-label=${this.#describePlace()}>
          <div class="stepper-text" data-longest=${longest} aria-live="polite" aria-atomic="true">
            <p class="stepper-caption">${drawCaption(step?.caption ?? "")}</p>
          </div>
          ${challenge?.drawGoals()}
        </div>
        ${challenge?.drawHelp()}
        <div class="stepper-controls row">
          <button type="button" class="button" aria-disabled=${index === 0} @click=${() => this.#goTo(index - 1)}>${say("stepper-back")}</button>
          <button type="button" class="button stepper-next ${this.#mayGoOn ? "primary" : ""}" aria-disabled=${!this.#mayGoOn}
            @click=${this.#next}>${this.#describeOnward()}</button>
          ${position && !this.#mayGoOn ? drawDeliberate(say("stepper-skip"), position.goOn) : nothing}
        </div>
        <p class="stepper-note stepper-aside" aria-live="polite">${this.#drawAside()}</p>`,
      this.element,
    );
  }

  #describePlace(): string {
    const counts = { number: this.#progress.index + 1, count: this.#progress.steps.length };
    const lesson = this.#position?.number;
    if (!lesson) return this.#challenge ? say("stepper-challenge") : say("stepper-step", counts);
    return this.#challenge
      ? say("stepper-lessonChallenge", { lesson })
      : say("stepper-lessonStep", { lesson, ...counts });
  }

  #describeOnward(): string {
    if (!this.#isAtEnd || !this.#position) return say("stepper-next");
    return this.#position.isLast ? say("stepper-finish") : say("stepper-nextLesson");
  }

  #drawAside() {
    if (this.#hasStrayed)
      return html`${say("stepper-strayed")} ${drawAction(say("stepper-putBack"), this.#startStepAgain)}`;
    if (this.#position?.isLast && this.#challenge?.isSolved) return say("stepper-ending");
    return this.#progress.hasRebuilt ? say("stepper-rebuilt") : nothing;
  }
}

function isReaders(line: LogLine): boolean {
  return ["command", "directive", "reset", "branched"].includes(line.kind);
}

/** The pause takes the title, so that the reset has happened by the time that the reader can type. */
function withPause(first: LessonPart | undefined): LessonPart[] {
  const blank = { transcript: "", printsReplies: false, bytesOf: undefined, memoryOf: undefined };
  const pause: LessonPart = { ...blank, purpose: "step", title: first?.title, caption: say("stepper-beforeFirstStep") };
  return first ? [pause, { ...first, title: undefined }] : [pause];
}
