import { html, LitElement, nothing, unsafeCSS } from "lit";
import { createCore } from "../engine/core.ts";
import type { Engine } from "../engine/engine.ts";
import { strings } from "../strings/element.ts";
import theme from "../theme.css?inline";
import controlStyles from "./controls.css?inline";
import hostStyles from "./host.css?inline";
import { Presence } from "./presence.ts";
import { Session } from "./session.ts";
import { Workbench, workbenchStyles } from "./workbench.ts";

/**
 * A Redis server with a console and a diagram. Its text content is a transcript, played once when it starts.
 * It starts when it comes near the screen, and gives its memory back when it is removed.
 *
 * @slot brand - The start of the toolbar.
 * @slot actions - The end of the toolbar.
 * @slot intro - Above the console's input.
 */
export class ListScope extends LitElement {
  static override styles = [unsafeCSS(theme + hostStyles + controlStyles), workbenchStyles];

  readonly #presence = new Presence(this, () => this.#presenceChanged());
  #starting: Promise<Session> | undefined;
  #running: { session: Session; workbench: Workbench } | undefined;
  #failed = false;

  /** Resolves when `engine` is there. Reading it starts an element that is still far from the screen. */
  get ready(): Promise<void> {
    return this.#start().then(() => {});
  }

  /** The server that the element shows, for programs. It is undefined until `ready` has resolved. */
  get engine(): Engine | undefined {
    return this.#running?.session.engine;
  }

  /** Plays a transcript as if it had been pasted, and resolves when its last line has been sent. */
  async run(transcript: string): Promise<void> {
    const session = await this.#start();
    await session.play(transcript);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back in the document by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.#stop();
    });
  }

  protected override render() {
    if (this.#running) return this.#running.workbench.element;
    return html`
      <div class="fallback">
        ${this.#failed ? html`<p role="alert">${strings.loadFailed}</p>` : nothing}
        <slot></slot>
      </div>`;
  }

  #presenceChanged(): void {
    const { inSight } = this.#presence;
    if (this.#running) this.#running.session.setInSight(inSight);
    else if (inSight) this.#start().catch(console.error);
  }

  #start(): Promise<Session> {
    this.#starting ??= this.#launch();
    return this.#starting;
  }

  async #launch(): Promise<Session> {
    const core = await createCore().catch((error: unknown) => {
      this.#starting = undefined;
      this.#failed = true;
      this.requestUpdate();
      throw error;
    });
    const session = new Session(core, {
      draw: (frame) => workbench.draw(frame),
      showCrash: () => workbench.showCrash(),
    });
    const workbench: Workbench = new Workbench(session, core);
    this.#running = { session, workbench };
    this.#failed = false;
    this.requestUpdate();
    this.performUpdate();

    session.setInSight(this.#presence.inSight);
    const content = this.#content();
    if (content.trim()) void session.play(content);
    return session;
  }

  #stop(): void {
    if (!this.#running) return;
    this.#running.workbench.dispose();
    this.#running.session.dispose();
    this.#running = this.#starting = undefined;
    this.requestUpdate();
  }

  #content(): string {
    const isContent = (node: Node) => node instanceof Text || (node instanceof Element && !node.slot);
    return Array.from(this.childNodes, (node) => (isContent(node) ? node.textContent : "")).join("\n");
  }
}
