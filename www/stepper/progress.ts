// A reader's way through a lesson: keeps the server in the state that the current caption speaks of.

import type { Viewer } from "../frames/viewer.ts";
import type { Frame, LessonPart, LogLine } from "../wasm/listscope.js";

export class LessonProgress {
  readonly steps: LessonPart[];
  index = 0;
  /** The reader's changes had to make way for the current step. */
  hasRebuilt = false;
  /** The server holds something that the lesson did not put there. */
  hasOwnWork = true;

  readonly #viewer: Viewer;
  /** What an element runs unseen before its content. */
  readonly #setup: string;
  #settingUp: Promise<void> | undefined;
  /** How many of our own transcripts are still playing. */
  #playing = 0;
  /** The viewer's count of texts at our latest. */
  #lastOwnText = 0;
  /** It has changed in a way that replies need not show: a reset, a rewind or a setting. */
  #hasDiverged = false;
  #isOwnReset = false;
  #hasPlayedSolution = false;
  #settings = "";

  constructor(viewer: Viewer, steps: LessonPart[], setup: string) {
    this.#setup = setup;
    this.#viewer = viewer;
    this.steps = steps;
  }

  get isPlaying(): boolean {
    return this.#playing > 0;
  }

  /** Plays the next step on top of whatever the reader did, if it still answers as printed. */
  next(): Promise<void> {
    const step = this.steps[this.index + 1];
    if (!step) return Promise.resolve();
    if (step.title !== undefined || !this.#fits(step)) return this.goTo(this.index + 1);
    this.index++;
    this.hasRebuilt = false;
    return this.#play([step]);
  }

  /** Starts afresh, and hurries through the steps before `index`. */
  goTo(index: number): Promise<void> {
    this.hasRebuilt = index > this.index && this.steps[index]?.title === undefined;
    this.index = index;
    this.#rebuild();
    return this.#play(this.steps.slice(index, index + 1));
  }

  solve(solution: LessonPart): Promise<void> {
    if (this.hasOwnWork || this.#hasPlayedSolution) void this.goTo(this.index);
    this.#hasPlayedSolution = true;
    return this.#play([solution]);
  }

  /** Notices what the reader does. */
  follow({ lines, settings, timeline }: Frame): void {
    const present = `${settings.fill} ${settings.depth}`;
    const hasReset = lines.some(({ kind }) => kind === "reset") && !this.#isOwnReset;
    this.#hasDiverged ||= hasReset || timeline.rewound || (!this.isPlaying && present !== this.#settings);
    this.hasOwnWork ||= this.#hasDiverged || lines.some((line) => this.#isReaders(line));
    this.#isOwnReset &&= this.isPlaying;
    this.#settings = present;
  }

  #isReaders(line: LogLine): boolean {
    if (line.kind !== "directive" && (line.kind !== "command" || line.simulated)) return false;
    return !this.isPlaying || this.#viewer.textCount > this.#lastOwnText;
  }

  #fits(step: LessonPart): boolean {
    if (!this.hasOwnWork) return true;
    // A challenge must start as its author left it, or it might be solved already, or impossible.
    if (this.#hasDiverged || step.purpose === "challenge") return false;
    return !step.printsReplies || this.#viewer.ask((wasm) => wasm.trial(step.transcript))?.mismatches.length === 0;
  }

  /** Brings the server to where the current step begins, from the last title on. */
  #rebuild(): void {
    const lastTitled = this.steps.findLastIndex(({ title }, at) => at <= this.index && title !== undefined);
    const first = Math.max(0, lastTitled);
    const dropsOwnWork = this.hasOwnWork;
    this.hasOwnWork = this.#hasDiverged = this.#hasPlayedSolution = false;
    this.#isOwnReset = true;
    this.#viewer.act((wasm) => wasm.startLesson(this.steps[first]?.title, dropsOwnWork));
    this.#settingUp = this.#setup ? this.#asOwn(this.#viewer.playUnseen(this.#setup)) : undefined;
    // The paste that follows hurries this one.
    void this.#play(this.steps.slice(first, this.index));
  }

  #asOwn(playing: Promise<void>): Promise<void> {
    this.#lastOwnText = this.#viewer.textCount;
    return playing;
  }

  async #play(parts: LessonPart[]): Promise<void> {
    const settingUp = this.#settingUp;
    this.#playing++;
    if (settingUp) await settingUp;
    const isOvertaken = settingUp !== this.#settingUp;
    if (!isOvertaken) await this.#asOwn(this.#viewer.play(parts.map(({ transcript }) => transcript).join("")));
    this.#playing--;
  }
}
