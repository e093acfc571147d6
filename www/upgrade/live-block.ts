// The two ways to make a block live. Neither moves or empties it, since it may belong to React or Vue.

import { type PageBlock, standUnder } from "../element/content.ts";
import type { ListScope } from "../element/list-scope.ts";
import { boxOf } from "./blocks.ts";

/** The height of the line that "Run live" stands in, in pixels. */
const BUTTON_LINE = { least: 16, most: 28 };
const MOST_GROWTH = 0.1;

/** An element that follows a block's box. */
export class LiveBlock {
  protected readonly scope: ListScope = document.createElement("list-scope");
  protected readonly box: HTMLElement;
  #isWithdrawn = false;

  constructor(block: HTMLElement, attributes: Record<string, string>) {
    this.box = boxOf(block);
    for (const [name, value] of Object.entries(attributes)) this.scope.setAttribute(name, value);
    this.scope.toggleAttribute("data-upgraded", true);
  }

  /** Puts the element after the block, which the page may have moved. */
  keepPlace(): void {
    if (!this.#isWithdrawn && this.box.nextElementSibling !== this.scope) this.box.after(this.scope);
  }

  withdraw(): void {
    this.#isWithdrawn = true;
    this.scope.remove();
  }
}

/** The block stays as it is. A button in the margin beneath it opens a panel. */
export class BlockWithButton extends LiveBlock {
  constructor(block: HTMLElement, attributes: Record<string, string>, readPage: () => PageBlock[]) {
    super(block, { ...attributes, play: "manual", fit: "" });
    standUnder(this.scope, readPage);
    const margins = [block, this.box].map((each) => Number.parseFloat(getComputedStyle(each).marginBottom) || 0);
    const line = Math.max(...margins) + Math.floor(this.box.offsetHeight * MOST_GROWTH);
    this.scope.style.setProperty("--button-line", `clamp(${BUTTON_LINE.least}px, ${line}px, ${BUTTON_LINE.most}px)`);
  }
}

/** The element plays by itself, in the place of the block. If it cannot start, the block comes back. */
export class ReplacedBlock extends LiveBlock {
  readonly #display = this.box.style.display;

  constructor(block: HTMLElement, attributes: Record<string, string>, text: string) {
    super(block, attributes);
    this.scope.appendChild(document.createElement("pre")).textContent = text;
    this.scope.addEventListener("listscope-error", () => this.withdraw());
    this.box.style.setProperty("display", "none", "important");
  }

  override withdraw(): void {
    super.withdraw();
    this.box.style.display = this.#display;
  }
}
