import { html, render } from "lit";
import { DEFAULT_CLIENT } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement, VERBATIM } from "../ui/dom.ts";
import type { Completion, Suggestions } from "../wasm/listscope.js";
import { CompletionList } from "./completions.ts";
import { drawPrompt } from "./prompt.ts";
import { SentCommands } from "./sent-commands.ts";

interface InputActions {
  send(text: string): void;
  clear(): void;
  /** Returns whether there was a wait to give up. */
  interrupt(): boolean;
  suggest(textBeforeCursor: string): Suggestions | undefined;
}

/**
 * The command line. Enter always sends exactly what it shows, whatever the list of completions is doing.
 * It takes several lines, so it is a textbox with a popup: HTML allows the combobox role only on one-line inputs.
 */
export class CommandInput {
  readonly element = createElement("div", "command", { part: "input" });
  readonly #field = createElement("textarea", "command-field", {
    "aria-label": say("console-input-label"),
    "aria-autocomplete": "list",
    "aria-haspopup": "listbox",
    "aria-controls": "completions",
    "aria-describedby": "syntax-hint",
    placeholder: say("console-input-placeholder"),
    rows: "1",
    enterkeyhint: "send",
    ...VERBATIM,
  });
  readonly #actions: InputActions;
  readonly #sent = new SentCommands();
  readonly #completions = new CompletionList((line) => this.#accept(line));
  #client = DEFAULT_CLIENT;
  #state = "";
  /** Tab stays in a half-typed line, even with nothing to complete. After Escape it leaves, as Shift+Tab does. */
  #tabLeaves = false;

  constructor(actions: InputActions) {
    this.#actions = actions;
    this.#field.addEventListener("input", () => this.#edited());
    this.#field.addEventListener("paste", (event) => this.#pasted(event));
    this.#field.addEventListener("blur", () => this.#closeList());
    this.#field.addEventListener("keydown", (event) => {
      if (this.#handleKey(event)) event.preventDefault();
    });
    this.#render();
  }

  /** `state` is what its prompt shows beside its name. */
  setClient(client: string, state: string): void {
    if (client === this.#client && state === this.#state) return;
    this.#client = client;
    this.#state = state;
    this.#render();
  }

  focus(): void {
    this.#field.focus({ preventScroll: true });
  }

  /** Returns whether the key was used. */
  #handleKey({ key, code, ctrlKey, shiftKey, altKey, metaKey }: KeyboardEvent): boolean {
    if (altKey || metaKey) return false;
    const modifier = `${ctrlKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}`;
    const inList = this.#completions.activeId !== undefined;
    const { value, selectionStart, selectionEnd } = this.#field;

    switch (modifier + (ctrlKey ? latinKey(key, code) : key)) {
      case "Enter":
      case "Ctrl+Enter":
        this.#submit();
        return true;
      case "Tab":
        return this.#complete();
      case "Shift+Tab":
        return inList && this.#stepList(-1);
      case "ArrowUp":
        if (inList) return this.#stepList(-1);
        return !value.slice(0, selectionStart).includes("\n") && this.#recall(this.#sent.older(value), "first");
      case "ArrowDown":
        if (this.#completions.size > 0) return this.#stepList(1);
        return !value.slice(selectionEnd).includes("\n") && this.#recall(this.#sent.newer(), "last");
      case "Escape":
        this.#tabLeaves = true;
        return this.#closeList() || this.#actions.interrupt();
      case "Ctrl+c":
        if (selectionStart !== selectionEnd) return false;
        if (!this.#actions.interrupt()) this.#accept("");
        return true;
      case "Ctrl+l":
        this.#actions.clear();
        return true;
      default:
        return false;
    }
  }

  readonly #submit = (text = this.#field.value) => {
    if (text.trim()) this.#sent.add(text.trimEnd());
    this.#accept("");
    this.#actions.send(text);
  };

  /** Several lines pasted into an empty field run at once, as in a terminal. Into a draft, they are only inserted. */
  #pasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = this.#field;
    const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
    if (kept.trim() || !text.trim().includes("\n")) return;
    event.preventDefault();
    this.#submit(text);
  }

  #edited(): void {
    this.#tabLeaves = false;
    this.#completions.show(this.#candidates());
    this.#render();
  }

  /** The caret stops on the `line` from which the same arrow key goes on through the history. */
  #recall(entry: string | undefined, line: "first" | "last"): boolean {
    if (entry === undefined) return false;
    this.#accept(entry);
    const firstBreak = entry.indexOf("\n");
    if (line === "first" && firstBreak >= 0) this.#field.setSelectionRange(firstBreak, firstBreak);
    return true;
  }

  #complete(): boolean {
    if (this.#tabLeaves || !this.#field.value.trim()) return false;
    if (this.#completions.size === 0) this.#completions.show(this.#candidates());
    return this.#completions.size === 0 || this.#stepList(1);
  }

  #stepList(by: 1 | -1): true {
    this.#field.value = this.#completions.step(by) ?? this.#field.value;
    if (this.#completions.size === 1) this.#completions.show([]);
    this.#render();
    return true;
  }

  /** Returns whether it was open. */
  #closeList(): boolean {
    if (this.#completions.size === 0) return false;
    this.#completions.show([]);
    this.#render();
    return true;
  }

  #accept(text: string): void {
    this.#field.value = text;
    this.#completions.show([]);
    this.#render();
  }

  /** Only the end of a single line gets suggestions: they are drawn after it, and a completion replaces all of it. */
  #suggestions(): Suggestions | undefined {
    const { value, selectionStart } = this.#field;
    const applies = value.trim() !== "" && selectionStart === value.length && !value.includes("\n");
    return applies ? this.#actions.suggest(value) : undefined;
  }

  #candidates(): Completion[] {
    const completions = this.#suggestions()?.completions ?? [];
    const typed = this.#field.value;
    return completions.every(({ line }) => line.trimEnd() === typed) ? [] : completions;
  }

  #render(): void {
    const { activeId } = this.#completions;
    if (activeId) this.#field.setAttribute("aria-activedescendant", activeId);
    else this.#field.removeAttribute("aria-activedescendant");

    // An invisible copy of the text gives the field its height, and the hint its place.
    const hint = html`<span id="syntax-hint" class="dim">${this.#suggestions()?.hint}</span>`;
    render(
      html`
        ${this.#completions.element}
        <span class="clipped" aria-hidden="true">${drawPrompt(this.#client, `${this.#state}>`)}</span>
        <div class="command-text growing">
          <div class="command-copy" aria-hidden="true"><span>${this.#field.value}</span>${hint}</div>
          ${this.#field}
        </div>
        ${this.#drawSend()}`,
      this.element,
    );
  }

  /** Not a tab stop, where the next space would send a half-typed line. The keyboard has Enter. */
  #drawSend() {
    return html`<button type="button" class="action" tabindex="-1" aria-label=${say("console-input-sendLabel")} @click=${() => this.#submit()}>↵</button>`;
  }
}

/** The letter of a shortcut, with Caps Lock too. A layout without Latin letters goes by the key's place. */
function latinKey(key: string, code: string): string {
  if (key.length > 1) return key;
  return (/[a-z]/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
