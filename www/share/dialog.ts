// Everything that takes a session out of the page or brings one in. It is in the first download, since saving a file
// must work when the network does not.

import { html, nothing, render } from "lit";
import type { ListScope } from "../element/list-scope.ts";
import type { Engine } from "../engine/engine.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { keepFocus } from "../ui/keep-focus.ts";
import { saveFile } from "../ui/save-file.ts";
import { showLinkInAddress } from "./address.ts";
import type { Autosave } from "./autosave.ts";
import { EarlierSessions } from "./earlier-sessions.ts";
import { pack, ShareError } from "./link.ts";
import { readTranscript } from "./open-file.ts";
import { iframeSnippet, scriptSnippet } from "./snippets.ts";

type Copyable = "link" | "script" | "iframe";

/** Laying out a longer text in its field would hold the page for seconds. */
const MAX_SNIPPET_LENGTH = 4_000_000;

export class ShareDialog {
  readonly #dialog = document.body.appendChild(
    createElement("dialog", "share-dialog card", { "aria-label": say("share-title") }),
  );
  readonly #scope: ListScope;
  readonly #autosave: Autosave;
  readonly #open: (transcript: string) => void;
  readonly #earlier: EarlierSessions;
  #transcript = "";
  #texts: Partial<Record<Copyable, string>> = {};
  #status = "";

  constructor(scope: ListScope, autosave: Autosave, open: (transcript: string) => void) {
    this.#scope = scope;
    this.#autosave = autosave;
    this.#open = (transcript) => {
      this.#dialog.close();
      open(transcript);
    };
    this.#earlier = new EarlierSessions(this.#open);
    keepFocus(this.#dialog);
  }

  /** Opens with the session as it is shown, and copies one form of it. */
  async show(wanted: "link" | "script"): Promise<void> {
    await this.#scope.ready;
    this.#autosave.flush();
    const listed = this.#earlier.load(this.#autosave.savedId);
    this.#transcript = "";
    this.#texts = {};
    await this.#report(async () => {
      this.#transcript = this.#engine.transcript({ upToShown: true }) ?? "";
      if (!this.#transcript) throw new ShareError(say("share-tooLargeToKeep"));
      if (this.#transcript.length <= MAX_SNIPPET_LENGTH) this.#texts.script = scriptSnippet(this.#transcript);
      const link = new URL(await pack(this.#transcript), location.href).href;
      this.#texts = { ...this.#texts, link, iframe: iframeSnippet(link) };
      // In a lesson, the address says which one.
      if (wanted === "link" && !this.#scope.hasAttribute("lesson")) showLinkInAddress(link);
      if (!this.#texts[wanted]) return say("share-tooLargeForSnippet");
      // Safari refuses this long after the click. The Copy button, which gets the focus, works there too.
      return this.#copy(wanted, "");
    });
    await listed;
    this.#dialog.showModal();
    this.#dialog.querySelector<HTMLElement>(`[data-copies="${wanted}"]`)?.focus();
  }

  get #engine(): Engine {
    const { engine } = this.#scope;
    if (!engine) throw new Error("The dialog opens only when the element is ready");
    return engine;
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

  async #copy(kind: Copyable, ifRefused = say("share-copyRefused")): Promise<string> {
    try {
      await navigator.clipboard.writeText(this.#texts[kind] ?? "");
      return say(`share-copied-${kind}`);
    } catch {
      return ifRefused;
    }
  }

  #export(): string {
    const commands = this.#engine.commandsFor(this.#transcript);
    if (commands === undefined) throw new ShareError(say("share-tooLargeToExport"));
    saveFile("listscope-commands.txt", commands, "text/plain");
    return say("share-exported");
  }

  #save(): string {
    saveFile("listscope-session.txt", this.#transcript, "text/plain");
    return say("share-saved");
  }

  async #openFile(input: HTMLInputElement): Promise<string> {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) this.#open(await readTranscript(file, this.#engine));
    return "";
  }

  #draw(): void {
    const button = (label: string, act: () => string) =>
      html`<button type="button" class="button" ?disabled=${!this.#transcript} @click=${() => this.#report(act)}>${label}</button>`;
    render(
      html`
        <header class="row">
          <h2>${say("share-title")}</h2>
          <button type="button" class="share-close action" aria-label=${say("share-close")} @click=${() => this.#dialog.close()}>×</button>
        </header>
        <p class="share-status" role="status">${this.#status}</p>
        ${(["link", "script", "iframe"] as const).map((kind) => this.#drawCopyable(kind))}
        <h3>${say("share-files")}</h3>
        <div class="share-row row wraps">
          ${button(say("share-save"), () => this.#save())}
          <label class="button share-file">
            ${say("share-open")}
            <input type="file" @change=${(event: Event) => this.#report(() => this.#openFile(event.target as HTMLInputElement))} />
          </label>
          ${button(say("share-export"), () => this.#export())}
        </div>
        ${this.#earlier.element}`,
      this.#dialog,
    );
  }

  #drawCopyable(kind: Copyable) {
    const text = this.#texts[kind];
    if (text === undefined) return nothing;
    const [label, note] = [say(`share-forms-${kind}-label`), say(`share-forms-${kind}-note`)];
    return html`
      <h3>${label} <small>${note}</small></h3>
      <div class="share-row row wraps">
        <textarea class="field" readonly rows=${kind === "script" ? 3 : 1} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
        <button type="button" class="button" data-copies=${kind} aria-label=${say("share-copyLabel", { form: kind })} @click=${() => this.#report(() => this.#copy(kind))}>${say("share-copy")}</button>
      </div>`;
  }
}

function selectAll({ target }: Event): void {
  if (target instanceof HTMLTextAreaElement) target.select();
}
