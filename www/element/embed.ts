// A started element. This is the entry of the code that loads beside the wasm.

import { HoldingCore } from "../engine/holding-core.ts";
import type { Frame } from "../wasm/listscope.js";
import { announce } from "./events.ts";
import type { Script } from "./script.ts";
import { type Server, serverNamed } from "./server.ts";
import { Session } from "./session.ts";
import { Workbench } from "./workbench.ts";

export { loadEngine } from "../engine/instance.ts";
export { isTranscript } from "../wasm/listscope.js";
export { loadAllPanels } from "./late-panel.ts";

/** A script whose playing has begun. */
interface Playing {
  ended: Promise<void>;
}

/** What only the element can do. */
interface Powers {
  startEarlier(): Promise<Embed>[];
  restart(): void;
}

/** Whose scripts a server has been given since it was last started afresh. */
const cues = new WeakMap<Server, WeakMap<Embed, Promise<Playing>>>();

/** Puts a workbench on a server, and plays the element's script after those of the earlier elements on that server. */
export class Embed {
  readonly session: Session;
  readonly workbench: Workbench;
  readonly #host: HTMLElement;
  readonly #server: Server;
  readonly #script: Script;
  readonly #startEarlier: () => Promise<Embed>[];
  #hasPlayed = false;
  #isStepped = false;

  constructor(host: HTMLElement, root: ShadowRoot, script: Script, { startEarlier, restart }: Powers) {
    this.#host = host;
    this.#script = script;
    this.#startEarlier = startEarlier;
    const seed = Math.abs(Math.trunc(Number(host.getAttribute("seed")))) || 0;
    this.#server = serverNamed(host.getAttribute("server"), () => new HoldingCore(seed, Date.now()));
    this.session = new Session(this.#server, {
      draw: (frame) => this.#draw(frame),
      sessionChanged: (replaced) => queueMicrotask(() => this.#announceChange(replaced)),
      showCrash: () => this.workbench.showCrash(),
    });
    const hasScript = script.content.trim() !== "" || script.setup.length > 0;
    const example = {
      isOffered: () => hasScript && !this.#isStepped,
      hasPlayed: () => this.#hasPlayed,
      play: () => void this.playFromStart(),
    };
    this.workbench = new Workbench(root, this.session, this.#server.core, example, restart);
    this.followAttributes();
  }

  followAttributes(): void {
    this.#isStepped = this.workbench.stepper.follow(this.#host, this.#script);
    this.session.invalidate();
  }

  /** Has the script played, if it has not been. Resolves when it has begun. */
  cue(): Promise<Playing> {
    const given = cues.get(this.#server) ?? new WeakMap();
    const cue = given.get(this) ?? this.#perform();
    cues.set(this.#server, given.set(this, cue));
    return cue;
  }

  async playFromStart(): Promise<void> {
    if (this.#hasPlayed) {
      cues.delete(this.#server);
      this.workbench.clearLog();
      this.session.act((core) => core.reset());
    }
    await (await this.cue()).ended;
  }

  dispose(): void {
    this.workbench.dispose();
    this.session.dispose();
  }

  async #perform(): Promise<Playing> {
    this.#hasPlayed = true;
    if (this.#isStepped) return { ended: Promise.resolve() };
    for (const starting of await Promise.allSettled(this.#startEarlier())) {
      if (starting.status === "fulfilled") await starting.value.#finish();
    }
    const { setup, content } = this.#script;
    for (const transcript of setup) await this.session.playUnseen(transcript);
    return { ended: content.trim() ? this.session.play(content) : Promise.resolve() };
  }

  async #finish(): Promise<void> {
    const { ended } = await this.cue();
    if (!this.session.inSight) this.#server.act((core) => core.hurry());
    await ended;
  }

  #draw(frame: Frame): boolean {
    // Afterwards, since a listener may use or remove the element.
    if (frame.lines.length > 0) queueMicrotask(() => this.#announce(frame));
    return this.workbench.draw(frame);
  }

  #announceChange(replaced: string[]): void {
    for (const transcript of replaced) announce(this.#host, "listscope-beforereplace", { transcript });
    announce(this.#host, "listscope-change", null);
  }

  #announce({ lines }: Frame): void {
    for (const line of lines) {
      if ((line.kind !== "command" && line.kind !== "reply") || line.simulated) continue;
      const { client, text } = line;
      if (line.kind === "command") announce(this.#host, "listscope-command", { client, text });
      else announce(this.#host, "listscope-reply", { client, text, error: line.error, late: line.late });
    }
  }
}
