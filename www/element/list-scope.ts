// All that a page loads before an element starts. Keep it small: the rest comes with `embed.ts`, beside the wasm.

import type { Engine } from "../engine/engine.ts";
import { languageOf } from "../strings/language.ts";
import { readContent } from "./content.ts";
import type { Embed } from "./embed.ts";
import { announce } from "./events.ts";
import { Fallback } from "./fallback.ts";
import { guardKeys, isTypingIn } from "./key-guard.ts";
import { loadInLanguage } from "./load.ts";
import { Scheme } from "./scheme.ts";
import { Visibility } from "./visibility.ts";

/** Server rendering imports this module where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;

/** Changing one of these starts the element again. */
const CONTENT_ATTRIBUTES = ["src", "setup", "server", "node-size", "compress-depth", "seed"];

const overtaken = () => new DOMException("The element was removed or changed as it started", "AbortError");

/**
 * A Redis server with a console and a diagram. Its text content is a transcript, played once when it starts.
 * It starts when it comes near the screen, and gives its memory back when it is removed. See docs/embedding.md.
 *
 * @slot brand - The start of the toolbar.
 * @slot actions - The end of the toolbar.
 * @slot welcome - Above the console, where a caption would stand. While it is filled, the diagram keeps its room.
 * @slot intro - Above the console's input.
 * @slot setup - A transcript that runs unseen before the content.
 */
export class ListScope extends Base {
  static readonly observedAttributes = ["play", "lesson", "panels", "fit", ...CONTENT_ATTRIBUTES];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #fallback = new Fallback(this.#root, {
    // A failure is told when the button is pressed.
    prepare: () => void this.#load().catch(() => {}),
    play: () => this.#playByButton(),
  });
  readonly #scheme = new Scheme(this.#root);
  readonly #visibility: Visibility = new Visibility(this, () => {
    if (this.#visibility.inSight) this.#scheme.follow();
    else this.#scheme.unfollow();
    this.#visibilityChanged();
  });
  #starting: Promise<Embed> | undefined;
  #embed: Embed | undefined;
  /** Counts the stops, so that a start can tell that it has been overtaken by one. */
  #life = 0;
  #hasFailed = false;
  #wasClosed = false;

  /** Resolves when `engine` is there. Reading it starts an element that is still far from the screen. */
  get ready(): Promise<void> {
    return this.#begin().then(() => {});
  }

  /** The server that the element shows, for programs. It is undefined until `ready` has resolved. */
  get engine(): Engine | undefined {
    return this.#embed?.viewer.engine;
  }

  /** A host's shortcuts see this element as a key's target, and commonly ask this to tell whether someone is typing. */
  override get isContentEditable(): boolean {
    return isTypingIn(this.#root) || super.isContentEditable;
  }

  /** Plays a transcript as if it had been pasted, and resolves when its last line has been sent. */
  async run(transcript: string): Promise<void> {
    await (await this.#begin()).viewer.play(transcript);
  }

  /** Plays the content, from the start if it has been played before, and resolves when its last line has been sent. */
  async start(): Promise<void> {
    await (await this.#launchOnce()).playFromStart();
  }

  /** Starts again as a new element would. Nothing is left of its log, or of a server that it does not share. */
  restart(): void {
    this.#stop();
    this.#visibilityChanged();
  }

  connectedCallback(): void {
    guardKeys(this.#root);
    this.#fallback.offerPlay(this.#isManual);
    this.#scheme.follow();
    this.#visibility.watch();
    this.#embed?.workbench.reconnected();
    queueMicrotask(() => this.isConnected && !this.#starting && this.#anticipate());
  }

  disconnectedCallback(): void {
    this.#scheme.unfollow();
    this.#visibility.unwatch();
    // An element that is only being moved is back in the document by then.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (CONTENT_ATTRIBUTES.includes(name)) this.#stop();
    this.#fallback.offerPlay(this.#isManual);
    this.#embed?.followAttributes();
    this.#visibilityChanged();
  }

  get #isManual(): boolean {
    return this.getAttribute("play") === "manual";
  }

  #anticipate(): void {
    if (this.getAttribute("loading") === "eager") this.#beginUnasked();
    // A failure is told when the element starts.
    else if (!this.#isManual && this.#visibility.seemsOnScreen) this.#load().catch(() => {});
  }

  #visibilityChanged(): void {
    const { inSight } = this.#visibility;
    this.#embed?.viewer.setInSight(inSight);
    if (inSight) this.#beginUnasked();
  }

  #beginUnasked(): void {
    // A failure has been shown and announced already.
    if (!this.#isManual && !this.#hasFailed) this.#begin().catch(() => {});
  }

  #playByButton(): void {
    this.#launchOnce().then(
      (embed) => {
        // The button has gone, and has taken the focus with it.
        embed.workbench.takeFocus();
        // A shared server may still hold what it played before it was closed.
        return embed.playFromStart(this.#wasClosed && this.hasAttribute("server"));
      },
      () => {},
    );
  }

  async #begin(): Promise<Embed> {
    const embed = await this.#launchOnce();
    if (!this.#isManual) await embed.playOnce();
    if (embed !== this.#embed) throw overtaken();
    return embed;
  }

  #launchOnce(): Promise<Embed> {
    this.#starting ??= this.#launch();
    return this.#starting;
  }

  /** An element that grows with its content waits for the diagram, which would otherwise push the log down. */
  #load(language = languageOf(this)) {
    if (this.getAttribute("loading") === "eager") return loadInLanguage(language);
    return loadInLanguage(language, this.hasAttribute("fit") ? ["diagram"] : []);
  }

  async #launch(): Promise<Embed> {
    const life = this.#life;
    const language = languageOf(this);
    try {
      const [{ Embed, readBlock }, written] = await Promise.all([this.#load(language), readContent(this)]);
      const content = await readBlock(this, written);
      const actions = {
        startEarlier: () => this.#earlierOnServer().map((each) => each.#launchOnce()),
        restart: () => {
          this.#stop();
          this.#playByButton();
        },
        close: () => {
          this.#stop();
          this.#wasClosed = true;
          this.#fallback.focus();
        },
      };
      if (life !== this.#life) throw overtaken();
      return this.#show(new Embed(this.#root, content, language, actions));
    } catch (error) {
      if (life === this.#life) this.#fail(error as Error);
      throw error;
    }
  }

  #show(embed: Embed): Embed {
    this.#embed = embed;
    this.#hasFailed = false;
    this.#fallback.hide();
    embed.viewer.setInSight(this.#visibility.inSight);
    announce(this, "listscope-ready", null);
    return embed;
  }

  #fail(error: Error): void {
    this.#starting = undefined;
    this.#hasFailed = true;
    console.error(error);
    this.#fallback.show({ hasFailed: true });
    announce(this, "listscope-error", error);
  }

  #stop(): void {
    this.#life++;
    this.#embed?.dispose();
    this.#embed = this.#starting = undefined;
    this.#hasFailed = false;
    this.#fallback.show();
  }

  #earlierOnServer(): ListScope[] {
    const name = this.getAttribute("server");
    if (!name) return [];
    const all = [...(this.getRootNode() as ParentNode).querySelectorAll("list-scope")];
    return all.slice(0, Math.max(0, all.indexOf(this))).filter((other) => other.getAttribute("server") === name);
  }
}
