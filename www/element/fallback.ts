import { languageOf, startTextsIn } from "../strings/language.ts";
import { adopt } from "../ui/sheets.ts";
import theme from "../ui/theme.css?inline";
import hostStyles from "./host.css?inline";

interface Actions {
  /** The reader is about to press the button. */
  prepare(): void;
  play(): void;
}

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Record<string, string>) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** What an element shows while it is not running: its content, as the author wrote it. */
export class Fallback {
  readonly #root: ShadowRoot;
  readonly #box = create("div", { class: "fallback", part: "fallback" });
  readonly #problem = create("p", { role: "alert" });
  readonly #controls = create("div", { class: "start" });
  readonly #play = create("button", { type: "button", part: "play" });
  readonly #status = create("span", { role: "status" });
  #isManual = false;

  constructor(root: ShadowRoot, { prepare, play }: Actions) {
    this.#root = root;
    adopt(root, theme + hostStyles);
    for (const type of ["pointerenter", "focus"]) this.#play.addEventListener(type, prepare);
    this.#play.addEventListener("click", () => {
      const isLoading = this.#status.textContent !== "";
      if (isLoading) return;
      this.show();
      this.#status.textContent = this.#texts.loading;
      play();
    });
    this.#controls.append(this.#play, this.#status);
    this.#box.append(document.createElement("slot"), this.#controls);
    this.show();
  }

  offerPlay(isOffered: boolean): void {
    this.#isManual = isOffered;
    this.#showButton();
  }

  show({ hasFailed = false } = {}): void {
    if (!this.#box.parentNode) this.#root.append(this.#box);
    this.#status.textContent = "";
    this.#problem.textContent = this.#texts.loadFailed;
    if (hasFailed) this.#controls.append(this.#problem);
    else this.#problem.remove();
    this.#showButton();
  }

  hide(): void {
    this.#box.remove();
  }

  focus(): void {
    this.#play.focus();
  }

  get #texts() {
    return startTextsIn(this.#controls.lang);
  }

  #showButton(): void {
    this.#controls.lang = languageOf(this.#root.host);
    this.#play.textContent = this.#isManual ? this.#texts.play : this.#texts.retry;
    this.#controls.hidden = !this.#isManual && !this.#problem.parentNode;
  }
}
