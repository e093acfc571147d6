import { html, nothing, render } from "lit";
import { say } from "../strings/say.ts";
import type { Summary } from "./database.ts";
import { withdraw } from "./notice.ts";
import { sessionStore } from "./session-store.ts";

/** The dialog's list of saved sessions. */
export class EarlierSessions {
  readonly element = document.createElement("section");
  readonly #open: (transcript: string) => void;
  #rows: Summary[] = [];
  #isOneGone = false;

  constructor(open: (transcript: string) => void) {
    this.#open = open;
  }

  async load(shownId: string | undefined): Promise<void> {
    this.#rows = (await sessionStore.list()).filter(({ id }) => id !== shownId);
    this.#isOneGone = false;
    this.#draw();
  }

  async #openRow(row: Summary): Promise<void> {
    const session = await sessionStore.read(row.id);
    if (session) return this.#open(session.transcript);
    // Another tab has deleted it, or added to it, which gives it a new id.
    this.#isOneGone = true;
    this.#removeRow(row);
  }

  /** It asks, and has no undo: Chrome does not free the room of a large value that the page has just read. */
  async #delete(row: Summary): Promise<void> {
    if (!confirm(say("share-earlier-confirm", { lines: row.lastLines.join("\n") }))) return;
    await sessionStore.delete(row.id);
    this.#removeRow(row);
    await this.#saveWhatHadNoRoom();
  }

  #removeRow(row: Summary): void {
    this.#rows = this.#rows.filter((other) => other !== row);
    this.#draw();
  }

  /** A browser takes a moment to free the room of what was deleted. */
  async #saveWhatHadNoRoom(): Promise<void> {
    for (let tries = 0; tries < 10 && sessionStore.hasUnsaved; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      await sessionStore.movePending();
    }
    if (!sessionStore.hasUnsaved) withdraw(say("share-notKept"));
    this.#draw();
  }

  #draw(): void {
    const list = html`
      <h3>${say("share-earlier-title")} <small>${say("share-earlier-note")}</small></h3>
      <ul>${this.#rows.map((row) => this.#drawRow(row))}</ul>`;
    const gone = html`<p class="share-status" role="alert">${say("share-earlier-gone")}</p>`;
    render([this.#rows.length > 0 ? list : nothing, this.#isOneGone ? gone : nothing], this.element);
  }

  #drawRow(row: Summary) {
    const { id, savedAt, lineCount, lastLines } = row;
    const about = say("share-earlier-about", { date: new Date(savedAt), count: lineCount });
    return html`
      <li class="row">
        <button type="button" class="share-session" @click=${() => this.#openRow(row)}>
          <span>${about} <b>${sessionStore.isUnsaved(id) ? say("share-earlier-unsaved") : nothing}</b></span>
          ${lastLines.map((line) => html`<code class="clipped">${line}</code>`)}
        </button>
        <button type="button" class="button" aria-label=${say("share-earlier-deleteLabel", { about })} @click=${() => this.#delete(row)}>${say("share-earlier-delete")}</button>
      </li>`;
  }
}
