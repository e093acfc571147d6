import { html, nothing, render } from "lit";
import { strings } from "../strings/share.ts";
import type { SavedSession, Summary } from "./database.ts";
import { withdraw } from "./notice.ts";
import { sessionStore } from "./session-store.ts";

interface Row extends Summary {
  /** Held until the dialog is next opened, so that deleting it can be undone. */
  deleted?: SavedSession;
}

const { earlier: words } = strings;

/** The dialog's list of saved sessions. */
export class EarlierSessions {
  readonly element = document.createElement("section");
  readonly #open: (transcript: string) => void;
  #rows: Row[] = [];
  #isOneGone = false;

  constructor(open: (transcript: string) => void) {
    this.#open = open;
  }

  async load(shownId: string | undefined): Promise<void> {
    this.#rows = (await sessionStore.list()).filter(({ id }) => id !== shownId);
    this.#isOneGone = false;
    this.#draw();
  }

  /** Another tab may have deleted it, or added to it, which gives it a new id. */
  async #read(row: Row): Promise<SavedSession | undefined> {
    const session = row.deleted ?? (await sessionStore.read(row.id));
    this.#isOneGone = !session;
    if (!session) this.#rows = this.#rows.filter((other) => other !== row);
    this.#draw();
    return session;
  }

  async #openRow(row: Row): Promise<void> {
    const session = await this.#read(row);
    if (session) this.#open(session.transcript);
  }

  async #deleteOrRestore(row: Row): Promise<void> {
    const session = await this.#read(row);
    if (!session) return;
    await (row.deleted ? sessionStore.save(session) : sessionStore.delete(row.id));
    row.deleted = row.deleted ? undefined : session;
    this.#draw();
    await this.#saveWhatHadNoRoom();
  }

  /** A browser takes a moment to free the room of what was deleted. */
  async #saveWhatHadNoRoom(): Promise<void> {
    for (let tries = 0; tries < 10 && sessionStore.hasUnsaved; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      await sessionStore.movePending();
    }
    if (!sessionStore.hasUnsaved) withdraw(strings.notKept);
    this.#draw();
  }

  #draw(): void {
    const list = html`
      <h3>${words.title} <small>${words.note}</small></h3>
      <ul>${this.#rows.map((row) => this.#drawRow(row))}</ul>`;
    const gone = html`<p class="share-status" role="alert">${words.gone}</p>`;
    render([this.#rows.length > 0 ? list : nothing, this.#isOneGone ? gone : nothing], this.element);
  }

  #drawRow(row: Row) {
    const { id, savedAt, lineCount, lastLines, deleted } = row;
    const about = words.about(new Date(savedAt), lineCount);
    const action = deleted ? words.restore : words.delete;
    return html`
      <li>
        <button type="button" class="share-session" ?disabled=${!!deleted} @click=${() => this.#openRow(row)}>
          <span>${about} <b>${deleted ? words.deleted : sessionStore.isUnsaved(id) ? words.unsaved : nothing}</b></span>
          ${lastLines.map((line) => html`<code>${line}</code>`)}
        </button>
        <button type="button" class="share-button" aria-label="${action}: ${about}" @click=${() => this.#deleteOrRestore(row)}>${action}</button>
      </li>`;
  }
}
