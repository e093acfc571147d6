// Saves what the page has recorded. It offers no link: that would invite sending a program's data unread.

import { html, render } from "lit";
import type { Engine } from "../engine/engine.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { saveFile } from "../ui/save-file.ts";
import "../share/share.css";

export class SaveDialog {
  readonly #dialog = document.body.appendChild(
    createElement("dialog", "share-dialog card", { "aria-label": say("live-save-title") }),
  );
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  show(): void {
    this.#draw("");
    this.#dialog.showModal();
  }

  readonly #save = () => {
    const transcript = this.#engine.transcript();
    if (transcript) saveFile("listscope-recording.txt", transcript, "text/plain");
    this.#draw(say(transcript ? "live-save-saved" : "share-tooLargeToKeep"));
  };

  #draw(status: string): void {
    render(
      html`
        <header class="row">
          <h2>${say("live-save-title")}</h2>
          <button type="button" class="share-close action" aria-label=${say("share-close")} @click=${() => this.#dialog.close()}>×</button>
        </header>
        <p><b>${say("live-save-warning")}</b></p>
        <p>${say("live-save-contents")}</p>
        <div class="row wraps">
          <button type="button" class="button primary" @click=${this.#save}>${say("live-save-save")}</button>
          <a href="index.html" target="_blank">${say("live-save-playground")}</a>
        </div>
        <p class="share-status" role="status">${status}</p>`,
      this.#dialog,
    );
  }
}
