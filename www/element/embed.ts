// A started element. This is the entry of the code that loads beside the wasm.

import { type FrameLoop, loopFor } from "../frames/frame-loop.ts";
import { Viewer } from "../frames/viewer.ts";
import { useLanguage } from "../strings/catalogue.ts";
import { type Frame, type Traffic, WasmEngine } from "../wasm/listscope.js";
import { openingOf } from "./block.ts";
import type { Content } from "./content.ts";
import { DifferenceNotes } from "./differences.ts";
import { announce } from "./events.ts";
import { Workbench } from "./workbench.ts";

export { loadEngine } from "../engine/instance.ts";
export { loadLanguage } from "../strings/catalogue.ts";
export { readBlock } from "./block.ts";
export { loadPanels } from "./late-panel.ts";

const INPUT_EVENTS = ["pointerdown", "click", "keydown", "input", "change", "focusin"];

/** Content that has begun to play. */
interface Playing {
  ended: Promise<void>;
}

/** What only the element can do. */
interface HostActions {
  startEarlier(): Promise<Embed>[];
  restart(): void;
  close(): void;
}

/** Whose content a server has been given since it was last started afresh. */
const played = new WeakMap<FrameLoop, WeakMap<Embed, Promise<Playing>>>();

/** Puts a workbench on a server, and plays the element's content after those of the earlier elements on that server. */
export class Embed {
  readonly viewer: Viewer;
  readonly workbench: Workbench;
  readonly #host: HTMLElement;
  readonly #loop: FrameLoop;
  readonly #content: Content;
  readonly #startEarlier: () => Promise<Embed>[];
  readonly #notes: DifferenceNotes | undefined;
  readonly #useLanguage: () => void;
  #hasPlayed = false;
  /** The viewer's count of texts when the content had been given to it. */
  #textsPlayed = 0;
  #isStepped = false;
  #readerWantsSteps = false;

  constructor(root: ShadowRoot, content: Content, language: string, { startEarlier, restart, close }: HostActions) {
    const host = root.host as HTMLElement;
    this.#useLanguage = () => useLanguage(language);
    this.#useLanguage();
    this.#host = host;
    this.#content = content;
    this.#startEarlier = startEarlier;
    this.#loop = loopFor(host.getAttribute("server"), () => new WasmEngine(content.seed, content.now));
    this.#notes = content.block?.reading && new DifferenceNotes(content.block.reading, content.transcript);
    this.viewer = new Viewer(this.#loop, {
      draw: (frame) => this.#draw(frame),
      sessionChanged: (replaced) => queueMicrotask(() => this.#announceChange(replaced)),
      showCrash: () => this.workbench.showCrash(),
    });
    const hasContent = content.transcript.trim() !== "" || content.setup.length > 0;
    const example = {
      isOffered: () => hasContent && !this.#isStepped,
      hasPlayed: () => this.#hasPlayed,
      play: () => void this.playFromStart(),
    };
    const block = content.block && {
      ...content.block,
      opening: openingOf(content.block),
      isStepped: () => this.#isStepped,
      toggleSteps: () => this.#toggleSteps(),
      close,
    };
    this.workbench = new Workbench(root, this.viewer, this.#loop.wasm, { example, block, restart });
    this.workbench.element.lang = language;
    for (const type of INPUT_EVENTS)
      this.workbench.element.addEventListener(type, this.#useLanguage, { capture: true });
    this.followAttributes();
  }

  followAttributes(): void {
    this.#isStepped = this.workbench.stepper.follow(this.#host, this.#content, this.#readerWantsSteps);
    this.viewer.invalidate();
  }

  /** Has the content played, if it has not been. Resolves when it has begun. */
  playOnce(): Promise<Playing> {
    const given = played.get(this.#loop) ?? new WeakMap();
    const playOnce = given.get(this) ?? this.#play();
    played.set(this.#loop, given.set(this, playOnce));
    return playOnce;
  }

  async playFromStart(needsReset = this.#hasPlayed): Promise<void> {
    if (needsReset) this.#reset();
    await (await this.playOnce()).ended;
  }

  dispose(): void {
    this.workbench.dispose();
    this.viewer.dispose();
  }

  /** A panel under a block offers to undo this only if the reader has run something of their own. */
  #reset(): void {
    const needsUndo = !this.#content.block || this.viewer.textCount > this.#textsPlayed;
    played.delete(this.#loop);
    this.workbench.clearLog();
    this.viewer.act((wasm) => (needsUndo ? wasm.reset() : wasm.startLesson(undefined, false)));
  }

  #toggleSteps(): void {
    this.#readerWantsSteps = !this.#readerWantsSteps;
    this.#reset();
    this.followAttributes();
    void this.playOnce();
  }

  async #play(): Promise<Playing> {
    this.#hasPlayed = true;
    if (this.#isStepped) return { ended: Promise.resolve() };
    for (const starting of await Promise.allSettled(this.#startEarlier())) {
      if (starting.status === "fulfilled") await starting.value.#finish();
    }
    const { setup, transcript } = this.#content;
    for (const unseen of setup) await this.viewer.playUnseen(unseen);
    const ended = transcript.trim() ? this.viewer.play(transcript) : Promise.resolve();
    this.#textsPlayed = this.viewer.textCount;
    return { ended };
  }

  async #finish(): Promise<void> {
    const { ended } = await this.playOnce();
    if (!this.viewer.inSight) this.#loop.act((wasm) => wasm.hurry());
    await ended;
  }

  #draw(frame: Frame): boolean {
    this.#useLanguage();
    // Afterwards, since a listener may use or remove the element.
    if (frame.lines.length > 0) queueMicrotask(() => this.#announce(frame));
    return this.workbench.draw({ ...frame, lines: this.#notes?.addTo(frame.lines) ?? frame.lines });
  }

  #announceChange(replaced: string[]): void {
    for (const transcript of replaced) announce(this.#host, "listscope-replaced", { transcript });
    announce(this.#host, "listscope-change", null);
  }

  #announceTraffic({ client, simulated, command, reply, isError: error, wasBlocked, late }: Traffic): void {
    if (simulated || !command) return;
    if (!wasBlocked) announce(this.#host, "listscope-command", { client, text: command.full });
    if (reply) announce(this.#host, "listscope-reply", { client, text: reply.full, error, late });
  }

  #announce({ lines }: Frame): void {
    for (const line of lines) {
      if (line.kind === "traffic") this.#announceTraffic(line.traffic);
      if (line.kind !== "command" && line.kind !== "reply") continue;
      const { client, text } = line;
      if (line.kind === "command") announce(this.#host, "listscope-command", { client, text });
      else announce(this.#host, "listscope-reply", { client, text, error: line.error !== undefined, late: line.late });
    }
  }
}
