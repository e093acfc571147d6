// An editor for a script of several lines, which it sends as one EVAL.

import { html, nothing, render } from "lit";
import { say } from "../../strings/say.ts";
import { createElement, drawAction, drawNumbered, VERBATIM } from "../../ui/dom.ts";
import { type ErrorView, type Frame, quote, quoteWords } from "../../wasm/listscope.js";
import { type Draft, example, isExample, loadDrafts, saveDrafts } from "./draft.ts";

interface Actions {
  /** Returns the name of the client that sends it. */
  send(text: string): string;
  close(): void;
}

type Problem = Pick<ErrorView, "message"> & Partial<ErrorView>;

export class ScriptEditor {
  readonly element = createElement("div", "script-editor", { role: "group", "aria-label": say("script-title") });
  readonly #fields = {
    script: createElement("textarea", "", {
      ...VERBATIM,
      "aria-label": say("script-script"),
      "aria-describedby": "script-problem",
    }),
    keys: createElement("input", "field", VERBATIM),
    args: createElement("input", "field", VERBATIM),
  };
  readonly #actions: Actions;
  readonly #setAside: Draft[];
  #problem: Problem | undefined;
  /** The client whose EVAL has yet to be answered. */
  #sender: string | undefined;

  constructor(actions: Actions) {
    this.#actions = actions;
    this.element.addEventListener("input", this.#edited);
    this.element.addEventListener("keydown", this.#keyed);
    const { setAside, ...draft } = loadDrafts();
    this.#setAside = setAside;
    this.#fill(draft);
  }

  /** Replies that came while it was closed have passed it by. */
  opened(): void {
    this.#sender = undefined;
  }

  focus(): void {
    this.#fields.script.focus({ preventScroll: true });
  }

  /** The editor stands in the place of the command line, so its EVAL is the last thing that its client sends. */
  draw({ lines, playing }: Frame): void {
    const reply = lines.findLast((line) => line.kind === "reply" && line.client === this.#sender);
    if (reply?.kind !== "reply") return;
    this.#report(reply.error);
    if (playing === undefined) this.#sender = undefined;
  }

  get #draft(): Draft {
    const { script, keys, args } = this.#fields;
    return { script: script.value, keys: keys.value, args: args.value };
  }

  #fill(draft: Draft): void {
    for (const name of ["script", "keys", "args"] as const) this.#fields[name].value = draft[name];
    this.#edited();
  }

  readonly #edited = () => {
    const isKept = saveDrafts({ ...this.#draft, setAside: this.#setAside });
    this.#report(isKept || isExample(this.#draft) ? undefined : { message: say("script-notKept") });
  };

  readonly #showExample = () => {
    if (!isExample(this.#draft)) this.#setAside.push(this.#draft);
    this.#fill(example());
  };

  /** An example that has been edited is the reader's too, so it goes to the back of the line. */
  readonly #showOwn = () => {
    const own = this.#setAside.pop();
    if (!isExample(this.#draft)) this.#setAside.unshift(this.#draft);
    this.#fill(own ?? example());
    this.focus();
  };

  /** Tab is left alone, so that it leads out. */
  readonly #keyed = (event: KeyboardEvent) => {
    const runs = event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement;
    if (event.key === "Enter" && runs) this.#run();
    else if (event.key === "Escape") this.#actions.close();
    else return;
    event.preventDefault();
  };

  readonly #run = () => {
    const draft = this.#draft;
    const script = quote(draft.script);
    const [keys, args] = [draft.keys, draft.args].map(quoteWords);
    if (!keys || !args) return this.#report({ message: say("script-badQuotes", { field: keys ? "ARGV" : "KEYS" }) });
    const text = ["EVAL", script, keys.length, ...keys, ...args].join(" ");
    this.#report(undefined);
    this.#sender = this.#actions.send(text);
  };

  #report(problem: Problem | undefined): void {
    this.#problem = problem;
    this.#render();
    const [line, scroller] = ["[data-wrong]", ".numbered"].map((name) => this.element.querySelector<HTMLElement>(name));
    if (line && scroller) scroller.scrollTop = line.offsetTop - scroller.clientHeight / 2;
  }

  #render(): void {
    const { script, keys, args } = this.#fields;
    const { scriptLine: line, message } = this.#problem ?? {};
    script.setAttribute("aria-invalid", `${line !== undefined}`);
    render(
      html`
        <div class="script-heading row">
          <strong>${say("script-title")}</strong>
          ${this.#setAside.length > 0 ? drawAction(say("script-own"), this.#showOwn, say("script-ownLabel")) : nothing}
          ${drawAction(say("script-example"), this.#showExample, say("script-exampleLabel"))}
          <button type="button" class="script-run button primary" aria-keyshortcuts="Control+Enter" title="Ctrl+Enter" @click=${this.#run}>${say("script-run")}</button>
          <kbd aria-hidden="true">Ctrl+Enter</kbd>
          ${drawAction("×", this.#actions.close, say("script-closeLabel"))}
        </div>
        ${drawNumbered(script, script.value, line)}
        <p id="script-problem" class="problem" aria-live="polite">${message && line ? say("script-errorAt", { line, message }) : (message ?? nothing)}</p>
        <div class="script-inputs row dim"><label class="row">KEYS${keys}</label><label class="row">ARGV${args}</label></div>`,
      this.element,
    );
  }
}
