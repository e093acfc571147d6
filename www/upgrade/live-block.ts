import type { ListScope } from "../element/list-scope.ts";
import { boxOf } from "./blocks.ts";

/**
 * A live element next to a code block, which is hidden while it runs. The block is never moved or emptied, since it
 * may belong to React or Vue.
 */
export class LiveBlock {
  readonly #scope: ListScope = document.createElement("list-scope");
  readonly #box: HTMLElement;
  readonly #display: string;
  #isWithdrawn = false;

  constructor(block: HTMLElement, text: string, attributes: Record<string, string>) {
    this.#box = boxOf(block);
    this.#display = this.#box.style.display;
    for (const [name, value] of Object.entries(attributes)) this.#scope.setAttribute(name, value);
    this.#scope.toggleAttribute("data-upgraded", true);
    const copy = document.createElement("pre");
    copy.textContent = text;
    this.#scope.append(copy);
    this.#scope.addEventListener("listscope-error", () => this.withdraw());

    // Until it is asked to play, it is only a button under the block.
    copy.hidden = attributes.play === "manual";
    if (copy.hidden) this.#scope.addEventListener("listscope-ready", () => this.#hideBlock());
    else this.#hideBlock();
    this.keepPlace();
  }

  /** The page may have moved the block. */
  keepPlace(): void {
    if (!this.#isWithdrawn && this.#box.nextElementSibling !== this.#scope) this.#box.after(this.#scope);
  }

  withdraw(): void {
    if (this.#isWithdrawn) return;
    this.#isWithdrawn = true;
    this.#scope.remove();
    this.#box.style.display = this.#display;
  }

  #hideBlock(): void {
    this.#box.style.setProperty("display", "none", "important");
  }
}
