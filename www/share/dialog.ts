// Everything that takes a session out of the page or brings one in. It loads on first use.

import { html, nothing, render } from "lit";
import { saveFile } from "../element/save-file.ts";
import type { Engine } from "../engine/engine.ts";
import { strings } from "../strings/share.ts";
import type { Keeper } from "./keeper.ts";
import { pack, ShareError } from "./link.ts";
import type { Saved } from "./shelf.ts";
import { frameSnippet, scriptSnippet } from "./snippets.ts";

type Copyable = "link" | "script" | "frame";

const MAX_FILE_BYTES = 64 * 2 ** 20;

export class ShareDialog {
  readonly #dialog = document.body.appendChild(document.createElement("dialog"));
  readonly #engine: Engine;
  readonly #keeper: Keeper;
  #transcript = "";
  #texts: Partial<Record<Copyable, string>> = {};
  #status = "";

  constructor(engine: Engine, keeper: Keeper) {
    this.#engine = engine;
    this.#keeper = keeper;
    this.#dialog.className = "share-dialog";
    this.#dialog.ariaLabel = strings.title;
  }

  /** Opens with the session as it is shown, and copies one form of it. */
  async show(wanted: "link" | "script"): Promise<void> {
    this.#transcript = this.#engine.transcript({ upToShown: true }) ?? "";
    this.#texts = {};
    await this.#report(async () => {
      if (!this.#transcript) throw new ShareError(strings.tooLargeToKeep);
      this.#texts.script = scriptSnippet(this.#transcript);
      const link = new URL(await pack(this.#transcript), location.href).href;
      this.#texts = { ...this.#texts, link, frame: frameSnippet(link) };
      if (wanted === "link") history.replaceState(null, "", link);
      this.#keeper.save();
      return this.#copy(wanted);
    });
    this.#dialog.showModal();
    this.#dialog.querySelector<HTMLElement>(`[data-copies="${wanted}"]`)?.focus();
  }

  /** Does something, and says how it went. */
  async #report(act: () => Promise<string> | string): Promise<void> {
    try {
      this.#status = await act();
    } catch (error) {
      if (!(error instanceof ShareError)) throw error;
      this.#status = error.message;
    }
    this.#draw();
  }

  async #copy(kind: Copyable): Promise<string> {
    try {
      await navigator.clipboard.writeText(this.#texts[kind] ?? "");
      return strings.copied[kind];
    } catch {
      return strings.copyRefused;
    }
  }

  #export(): string {
    const commands = this.#engine.commandsFor(this.#transcript);
    if (commands === undefined) throw new ShareError(strings.tooLargeToExport);
    saveFile(strings.commandsFile, commands, "text/plain");
    return strings.exported;
  }

  #save(): string {
    saveFile(strings.transcriptFile, this.#transcript, "text/plain");
    return strings.saved;
  }

  async #openFile(input: HTMLInputElement): Promise<string> {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return "";
    if (file.size > MAX_FILE_BYTES) throw new ShareError(strings.fileTooLarge);
    const text = await file.text();
    if (/[\0\ufffd]/.test(text.slice(0, 64))) throw new ShareError(strings.notText);
    // A file without a session's first line gets a server of its own all the same.
    this.#open(/^\s*@session/.test(text) ? text : `## ${file.name}\n${text}`);
    return "";
  }

  #open(transcript: string): void {
    this.#dialog.close();
    this.#keeper.openAsOwn(transcript);
  }

  #draw(): void {
    const button = (label: string, act: () => string) =>
      html`<button type="button" class="share-button" ?disabled=${!this.#transcript} @click=${() => this.#report(act)}>${label}</button>`;
    const earlier = this.#keeper.earlier();
    render(
      html`
        <header>
          <h2>${strings.title}</h2>
          <button type="button" class="share-close" aria-label=${strings.close} @click=${() => this.#dialog.close()}>×</button>
        </header>
        <p class="share-status" role="status">${this.#status}</p>
        ${(["link", "script", "frame"] as const).map((kind) => this.#drawCopyable(kind))}
        <h3>${strings.files}</h3>
        <div class="share-row">
          ${button(strings.save, () => this.#save())}
          <label class="share-button">
            ${strings.open}
            <input type="file" @change=${(event: Event) => this.#report(() => this.#openFile(event.target as HTMLInputElement))} />
          </label>
          ${button(strings.export, () => this.#export())}
        </div>
        ${earlier.length > 0 ? html`<h3>${strings.earlier}</h3><ul>${earlier.map((saved) => this.#drawEarlier(saved))}</ul>` : nothing}`,
      this.#dialog,
    );
  }

  #drawCopyable(kind: Copyable) {
    const text = this.#texts[kind];
    if (text === undefined) return nothing;
    const { label, note } = strings.forms[kind];
    return html`
      <h3>${label} <small>${note}</small></h3>
      <div class="share-row">
        <textarea readonly rows=${kind === "script" ? 3 : 1} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
        <button type="button" class="share-button" data-copies=${kind} aria-label=${strings.copyLabel(label)} @click=${() => this.#report(() => this.#copy(kind))}>${strings.copy}</button>
      </div>`;
  }

  #drawEarlier({ savedAt, transcript }: Saved) {
    const lastCommand =
      transcript
        .slice(-2000)
        .match(/^\S*> .{1,80}/gm)
        ?.at(-1) ?? "";
    return html`
      <li>
        <button type="button" @click=${() => this.#open(transcript)}>
          <span>${strings.savedAt(new Date(savedAt))}</span> <code>${lastCommand}</code>
        </button>
      </li>`;
  }
}

function selectAll({ target }: Event): void {
  if (target instanceof HTMLTextAreaElement) target.select();
}
