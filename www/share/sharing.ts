// The hosted page's sessions: which one it opens with, and the buttons that share it.

import { html } from "lit";
import type { ListScope } from "../element/list-scope.ts";
import { say } from "../strings/say.ts";
import { clearAddress, dropLinkFromAddress, hasShownLink, isLesson, showLinkInAddress } from "./address.ts";
import { Autosave } from "./autosave.ts";
import { ShareDialog } from "./dialog.ts";
import { isLink, ShareError, unpack } from "./link.ts";
import { notify, withdraw } from "./notice.ts";
import { contains } from "./saved-text.ts";
import { sessionStore } from "./session-store.ts";
import { recallForTab, type Shown, setPlaygroundAside, takePlayground } from "./tab-session.ts";
import "./share.css";

export class Sharing {
  readonly #scope: ListScope;
  readonly #autosave: Autosave;
  readonly #dialog: ShareDialog;
  readonly #firstScreen: string;
  /** A lesson can take the workbench before this has been played to its end and noted for the tab. */
  #startedWith: Shown | undefined;

  /** It has to hear of a new address before the element's `lesson` follows that. */
  constructor(scope: ListScope, firstScreen: string) {
    this.#scope = scope;
    this.#firstScreen = firstScreen;
    this.#autosave = new Autosave(scope);
    this.#dialog = new ShareDialog(scope, this.#autosave, (transcript) => this.#openAsWork(transcript));
    addEventListener("hashchange", ({ oldURL }) => {
      const wasInLesson = scope.hasAttribute("lesson");
      if (isLink(location.hash)) void this.#openLink(scope.engine?.transcript());
      else if (isLesson(location.hash) && !wasInLesson) this.#leaveForLesson();
      else if (!location.hash && oldURL && wasInLesson) void this.#returnFromLesson();
    });
    // A lesson that is closed leaves its data in the playground.
    scope.addEventListener("listscope-lesson", ({ detail }) => detail === null && void takePlayground());
  }

  get hasNewWork(): boolean {
    return this.#autosave.hasNewWork;
  }

  /**
   * Begins to play a new link, or else what this tab had before a reload, the last work, or the first screen.
   * Returns whether that is the reader's own work.
   */
  async start(): Promise<boolean> {
    let hasBegun = false;
    this.#scope.addEventListener("listscope-change", () => (hasBegun = true), { once: true });
    const reloaded = (await takePlayground()) ?? (await recallForTab());
    if (isLink(location.hash) && (await this.#openLink(reloaded?.transcript))) return false;
    const shown = reloaded ?? (await sessionStore.latest()) ?? { transcript: this.#firstScreen };
    // Storage can be slower than a reader.
    if (!hasBegun) void this.#autosave.open(shown);
    this.#startedWith = shown;
    return "id" in shown;
  }

  drawButtons() {
    return html`
      <div class="share-actions row">
        <button type="button" class="button share-embed" @click=${() => this.#dialog.show("script")}>${say("share-embed")}</button>
        <button type="button" class="button" @click=${() => this.#dialog.show("link")}>${say("share-share")}</button>
      </div>`;
  }

  /** Returns whether it did. Going back to a link, or reloading it, does not take away what has been added since. */
  async #openLink(present = ""): Promise<boolean> {
    const { hash } = location;
    try {
      const transcript = await unpack(hash);
      if (hash !== location.hash) return false;
      if (hasShownLink() && contains(present, transcript)) {
        if (!contains(transcript, present)) dropLinkFromAddress();
        return false;
      }
      void takePlayground();
      void this.#autosave.open({ transcript });
      showLinkInAddress(hash);
      await this.#offerLastWork();
      return true;
    } catch (error) {
      if (!(error instanceof ShareError)) throw error;
      notify(error.message);
      return false;
    }
  }

  async #offerLastWork(): Promise<void> {
    const work = await sessionStore.latest();
    // The other notice says that work is not kept.
    if (!work || sessionStore.hasUnsaved) return;
    notify(say("share-viewingLink"), { label: say("share-backToOwn"), act: () => this.#openAsWork(work.transcript) });
  }

  #leaveForLesson(): void {
    this.#autosave.flush();
    setPlaygroundAside();
  }

  async #returnFromLesson(): Promise<void> {
    this.#autosave.flush();
    this.#scope.removeAttribute("lesson");
    this.#scope.restart();
    const before = (await takePlayground()) ?? this.#startedWith;
    const shown = before ?? (await sessionStore.latest()) ?? { transcript: this.#firstScreen };
    if (!location.hash) await this.#autosave.open(shown);
  }

  #openAsWork(transcript: string): void {
    withdraw(say("share-viewingLink"));
    void takePlayground();
    clearAddress();
    void this.#autosave.open({ transcript }, { asWork: true });
  }
}
