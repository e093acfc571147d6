// A reader's way through a lesson: keeps the server in the state that the current caption speaks of.

import type { Viewer } from "../frames/viewer.ts";
import type { Place } from "../lessons/memory.ts";
import type { Changes, LessonPart } from "../wasm/listscope.js";

export class LessonProgress {
  readonly steps: LessonPart[];
  index = 0;
  /** The reader's changes had to make way for the current step. */
  hasRebuilt = false;

  readonly #viewer: Viewer;
  readonly #text: string;
  /** What an element runs unseen before its content. */
  readonly #setup: string;
  #settingUp: Promise<void> | undefined;
  /** How many of our own transcripts are still playing. */
  #playing = 0;
  /** What the reader did after each of the earlier steps, since the server was last set up. */
  #typed: string[] = [];
  /** They made something of their own then. */
  #hadOwnWork = false;

  constructor(viewer: Viewer, steps: LessonPart[], text: string, setup: string) {
    this.#viewer = viewer;
    this.steps = steps;
    this.#text = text;
    this.#setup = setup;
  }

  get step(): LessonPart | undefined {
    return this.steps[this.index];
  }

  get isPlaying(): boolean {
    return this.#playing > 0;
  }

  get place(): Place {
    const typed = this.steps.slice(0, this.index).map((_, at) => this.#typed[at] ?? "");
    return { step: this.index, typed: [...typed, this.#viewer.ask((wasm) => wasm.sinceStep()) ?? ""] };
  }

  /** What the reader has changed since the current step. */
  changes(): Changes {
    return (
      this.#viewer.ask((wasm) => wasm.changesTo(`${this.#setup}\n${this.#text}`)) ?? { toLesson: false, apart: false }
    );
  }

  /** Whether a reset would drop something that the reader could miss. A try at the challenge is not that. */
  hasOwnWork({ toLesson, apart } = this.changes()): boolean {
    return this.#hadOwnWork || apart || (toLesson && this.step?.purpose !== "challenge");
  }

  /** Plays the next step on top of whatever the reader did, unless that would make a caption untrue. */
  next(): Promise<void> {
    const step = this.steps[this.index + 1];
    if (!step) return Promise.resolve();
    const changes = this.changes();
    const hasOwnWork = this.hasOwnWork(changes);
    const startsAfresh = step.title !== undefined;
    if (startsAfresh || changes.toLesson || (hasOwnWork && !this.#getsItsReplies(step))) {
      const played = this.goTo({ step: this.index + 1, typed: [] }, hasOwnWork);
      this.hasRebuilt = !startsAfresh;
      return played;
    }
    this.#typed = this.place.typed;
    this.#hadOwnWork = hasOwnWork;
    this.hasRebuilt = false;
    this.index++;
    return this.#play(() => this.#playStep(step));
  }

  /** Starts afresh from the last title, and hurries through all that comes before the place's step. */
  goTo({ step: index, typed }: Place, dropsOwnWork = this.hasOwnWork()): Promise<void> {
    const first = Math.max(
      0,
      this.steps.findLastIndex(({ title }, at) => at <= index && title !== undefined),
    );
    const earlier = this.steps.map(({ transcript }, at) => transcript + (typed[at] ?? "")).slice(first, index);
    this.index = index;
    this.#typed = typed;
    this.#hadOwnWork = this.hasRebuilt = false;
    this.#viewer.act((wasm) => wasm.startLesson(this.steps[first]?.title, dropsOwnWork));
    this.#settingUp = this.#setup ? this.#viewer.playUnseen(this.#setup) : undefined;
    this.#viewer.act((wasm) => wasm.endStep());
    return this.#play(() => {
      this.#playAtOnce(earlier.join(""));
      const played = this.#playStep(this.steps[index]);
      if (!typed[index]) return played;
      this.#playAtOnce(typed[index]);
      return this.#viewer.play("");
    });
  }

  /** The solution is judged as if the reader had typed it. */
  solve(solution: LessonPart): Promise<void> {
    const { toLesson, apart } = this.changes();
    if (toLesson || apart) void this.goTo({ step: this.index, typed: [] });
    return this.#play(() => this.#viewer.play(solution.transcript));
  }

  /** A reply may tell of keys that the lesson does not name, as that of DBSIZE does. */
  #getsItsReplies({ printsReplies, transcript }: LessonPart): boolean {
    return !printsReplies || this.isPlaying || this.#viewer.ask((wasm) => wasm.fits(transcript)) === true;
  }

  #playAtOnce(transcript: string): void {
    this.#viewer.act((wasm) => wasm.pasteSaved(transcript), transcript);
  }

  #playStep(step: LessonPart | undefined): Promise<void> {
    const played = this.#viewer.play(step?.transcript ?? "");
    this.#viewer.act((wasm) => wasm.endStep());
    return played;
  }

  async #play(play: () => Promise<void>): Promise<void> {
    const settingUp = this.#settingUp;
    this.#playing++;
    if (settingUp) await settingUp;
    const isOvertaken = settingUp !== this.#settingUp;
    if (!isOvertaken) await play();
    this.#playing--;
  }
}
