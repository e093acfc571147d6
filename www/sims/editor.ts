import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Viewer } from "../frames/viewer.ts";
import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { drawAction, drawNumbered } from "../ui/dom.ts";
import { firstMistake, type SimView } from "../wasm/listscope.js";
import { writeBlock } from "./recipes.ts";

const GUIDE = [
  ["job = COMMAND", "assign"],
  ["{job} {n} {name}", "variables"],
  ["sleep 1s · work 1..3s", "durations"],
  ["rounds 100 · burst 5", "rounds"],
  ["backoff 500ms", "backoff"],
  ["network 20ms", "network"],
  ["crash every ~30s", "crash"],
  ["restart after 2s", "restart"],
] as const;

/** The steps of one `@client` block, as text. Applying them sends the block again, which restarts its clients. */
export class Editor {
  readonly #viewer: Viewer;
  readonly #close: () => void;
  readonly #sims: () => SimView[];
  readonly #group: string;
  /** Started without `xN`, it keeps its bare name while it is alone. */
  readonly #isBare: boolean;
  #count: number;
  #text: string;
  /** Its line, counted among the steps, and the message. */
  #mistake: [number, string] | undefined;

  constructor(viewer: Viewer, { name, group, source }: SimView, sims: () => SimView[], close: () => void) {
    this.#viewer = viewer;
    this.#close = close;
    this.#sims = sims;
    this.#group = group;
    this.#isBare = name === group;
    this.#count = sims().filter((sim) => sim.group === group).length || 1;
    const indentation = /^[ \t]*/.exec(source)?.[0] ?? "";
    this.#text = source.trimEnd().replace(new RegExp(`^${indentation}`, "gm"), "");
  }

  view() {
    const [faultyLine, message] = this.#mistake ?? [];
    const field = html`
      <textarea spellcheck="false" autocapitalize="off" aria-label=${say("sims-editor-label", { client: this.#group })}
        aria-invalid=${message !== undefined} .value=${this.#text} @input=${this.#type} ${ref(this.#focus)}></textarea>`;
    return html`
      <form class="sim-editor card" @submit=${this.#apply} @keydown=${this.#keyDown}>
        <div class="sim-heading row">
          <b class="clipped">${this.#group}</b>
          <label class="dim">${say("sims-editor-count")} <input class="field" type="number" required min="1" max="1000" value=${this.#count} @input=${this.#recount} /></label>
          ${drawAction(say("sims-editor-cancel"), this.#close)}
          <button class="button primary" title=${say("sims-editor-applyEffect")}>${say("sims-editor-apply")}</button>
        </div>
        ${drawNumbered(field, this.#text, faultyLine)}
        ${message ? html`<p class="sim-reason problem" role="alert">${say("sims-editor-mistake", { line: faultyLine ?? 0, message })}</p>` : nothing}
        <dl class="dim">${GUIDE.map(([example, meaning]) => html`<dt>${example}</dt><dd>${say(`sims-guide-${meaning}`)}</dd>`)}</dl>
      </form>`;
  }

  get #isNumbered(): boolean {
    return !this.#isBare || this.#count > 1;
  }

  get #block(): string {
    const source = `${this.#text.replace(/^/gm, "  ")}\n`;
    return writeBlock({ name: this.#group, count: this.#isNumbered ? this.#count : undefined, source });
  }

  /** A copy's name that a client of another block has. Applying would replace that client. */
  get #takenName(): string | undefined {
    const others = this.#sims().filter(({ group }) => group !== this.#group);
    const taken = new Set(others.flatMap(({ name, group }) => [name, group]));
    const names = Array.from({ length: this.#isNumbered ? this.#count : 0 }, (_, at) => `${this.#group}-${at + 1}`);
    return names.find((name) => taken.has(name));
  }

  #check(): void {
    const [mistake, takenName] = [firstMistake(this.#block), this.#takenName];
    if (mistake) this.#mistake = [mistake[0] - 1, inWords(mistake[1])];
    else this.#mistake = takenName ? [0, say("sims-editor-nameTaken", { name: takenName })] : undefined;
  }

  readonly #focus = (element?: Element) => queueMicrotask(() => (element as HTMLElement | undefined)?.focus());

  readonly #type = ({ target }: { target: HTMLTextAreaElement }) => {
    this.#text = target.value;
    // A half-typed line is no mistake yet, but one that has been shown goes as soon as it is mended.
    if (this.#mistake) this.#check();
    this.#viewer.invalidate();
  };

  readonly #recount = ({ target }: { target: HTMLInputElement }) => {
    if (target.validity.valid) this.#count = target.valueAsNumber;
    if (this.#mistake) this.#check();
    this.#viewer.invalidate();
  };

  readonly #keyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") this.#close();
    else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#apply(event);
  };

  readonly #apply = (event: Event) => {
    event.preventDefault();
    this.#check();
    if (this.#mistake) return this.#viewer.invalidate();
    this.#viewer.control(this.#block);
    this.#close();
  };
}
