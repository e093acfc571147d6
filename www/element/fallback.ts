import { strings } from "../strings/shell.ts";
import { adopt } from "../ui/sheets.ts";
import theme from "../ui/theme.css?inline";
import hostStyles from "./host.css?inline";

/** What an element shows while it is not running: its content, as the author wrote it. */
export class Fallback {
  readonly #root: ShadowRoot;
  readonly #box = document.createElement("div");
  readonly #problem = document.createElement("p");
  readonly #play = document.createElement("button");

  constructor(root: ShadowRoot, onPlay: () => void) {
    this.#root = root;
    adopt(root, theme + hostStyles);
    this.#box.className = "fallback";
    this.#box.part.add("fallback");
    this.#problem.setAttribute("role", "alert");
    this.#play.part.add("play");
    this.#play.textContent = strings.play;
    this.#play.addEventListener("click", onPlay);
    this.#box.append(document.createElement("slot"));
    this.show();
  }

  offerPlay(isOffered: boolean): void {
    if (isOffered) this.#box.append(this.#play);
    else this.#play.remove();
  }

  show(problem?: string): void {
    if (!this.#box.parentNode) this.#root.append(this.#box);
    this.#problem.textContent = problem ?? "";
    if (problem) this.#box.prepend(this.#problem);
    else this.#problem.remove();
  }

  hide(): void {
    this.#box.remove();
  }
}
