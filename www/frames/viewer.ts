import type { Engine } from "../engine/engine.ts";
import type { Frame, Key, LogLine, WasmEngine } from "../wasm/listscope.js";
import { asJump, joinFrames } from "./backlog.ts";
import type { FrameLoop } from "./frame-loop.ts";

/** The engine's name for the client of lines without a named prompt. */
export const DEFAULT_CLIENT = "you";

/** The lines that every log needs, to stay in step with the server's history. */
const FOR_ALL: LogLine["kind"][] = ["beat", "branched", "reset"];

interface Screen {
  /** Returns whether it wants another frame at once. */
  draw(frame: Frame): boolean;
  /** `replaced` has the transcripts of the sessions that have gone. */
  sessionChanged(replaced: string[]): void;
  showCrash(): void;
}

/** The levels of a key's card to open (true) or to close (false). */
export interface Levels {
  bytes?: boolean;
  memory?: boolean;
}

/** One element's place at a server, which it may share. It sees the whole state, but only its own lines. */
export class Viewer {
  readonly #loop: FrameLoop;
  readonly screen: Screen;
  /** How many texts it has been given to run, blank ones aside. */
  textCount = 0;
  /** What `show` has asked for, the latest last. The diagram empties it. */
  readonly keysToShow = new Map<Key, Levels>();
  /** The clients that have blocked here. Their replies belong here too, whoever causes them. */
  readonly #waiting = new Set<string>();
  /** The same for the clients whose latest command was sent here, and the messages that they get. */
  readonly #senders = new Set<string>();
  #undrawn: Frame | undefined;
  #inSight = false;
  #isQuiet = false;
  #hasLeft = false;

  constructor(loop: FrameLoop, screen: Screen) {
    this.#loop = loop;
    this.screen = screen;
    loop.join(this);
  }

  get engine(): Engine {
    return this.#loop.engine;
  }

  get waitingForLua(): string[] | undefined {
    return this.#loop.waitingForLua;
  }

  get inSight(): boolean {
    return this.#inSight;
  }

  /** Whether what happens on the server is this element's doing. */
  get isActive(): boolean {
    return this.#loop.active === this;
  }

  /** Gives the engine new input, at the present moment, and draws the result. Text goes by `paste`, `play` or `control`. */
  act(input: (wasm: WasmEngine) => void, text = ""): void {
    if (text.trim()) this.textCount++;
    if (!this.#hasLeft) this.#loop.act(input, this, text);
  }

  paste(text: string, client: string): void {
    this.act((wasm) => wasm.paste(text, client), text);
  }

  /** Carries out directives at once, even while a paste is playing. */
  control(directives: string): void {
    this.act((wasm) => wasm.control(directives), directives);
  }

  /** Asks a question that changes nothing. There is no answer from an engine that has crashed or gone. */
  ask<Answer>(question: (wasm: WasmEngine) => Answer): Answer | undefined {
    return this.#loop.ask(question);
  }

  /** Resolves when the last line has been sent and drawn, or will never be. */
  async play(transcript: string): Promise<void> {
    if (transcript.trim()) this.textCount++;
    if (!this.#hasLeft) await this.#loop.play(transcript, DEFAULT_CLIENT, this);
  }

  /** Plays at full speed, and shows only the result and any mistakes. */
  async playUnseen(transcript: string): Promise<void> {
    this.#loop.drawNow();
    this.#isQuiet = true;
    const played = this.play(transcript);
    this.act((wasm) => wasm.hurry());
    await played;
    this.#isQuiet = false;
  }

  /** Brings a key's card into view in the diagram. `key` is the engine's id, which carries the database. */
  show(key: Key, levels: Levels = {}): void {
    const earlier = this.keysToShow.get(key);
    this.keysToShow.delete(key);
    this.keysToShow.set(key, { ...earlier, ...levels });
    this.invalidate();
  }

  readonly invalidate = (): void => this.#loop.invalidate();

  /** Asks for a frame in so many milliseconds. An earlier frame takes its place, so ask again whenever one is drawn. */
  drawIn(delay: number): void {
    this.#loop.drawIn(delay);
  }

  setInSight(inSight: boolean): void {
    this.#inSight = inSight;
    this.#loop.sightChanged();
  }

  /** Returns whether it wants another frame at once. */
  receive(frame: Frame): boolean {
    const lines = frame.lines.filter((line) => this.#takes(line));
    const own = { ...frame, lines, playing: this.isActive ? frame.playing : undefined };
    const whole = joinFrames(this.#undrawn, this.#isQuiet ? asJump(own) : own);
    const isWanted = this.#inSight || lines.some(({ kind }) => kind !== "beat");
    this.#undrawn = isWanted ? undefined : whole;
    return isWanted && this.screen.draw(whole) && this.#inSight;
  }

  dispose(): void {
    this.#hasLeft = true;
    this.#loop.leave(this);
  }

  #takes(line: LogLine): boolean {
    if (FOR_ALL.includes(line.kind)) return true;
    if (line.kind === "reply" && this.#waiting.delete(line.client) && line.late) return true;
    if (line.kind === "pushed" && this.#senders.has(line.client)) return !this.#isQuiet;
    if (line.kind === "command") this.#senders.delete(line.client);
    if (!this.isActive) return false;
    if (line.kind === "command") this.#senders.add(line.client);
    if (line.kind === "waiting") this.#waiting.add(line.client);
    return !this.#isQuiet || line.kind === "refused" || (line.kind === "reply" && line.error !== undefined);
  }
}
