// The room that the page gives the diagram, and the font that its captions are set in.

import { measureIn } from "../layout/measure.ts";
import { paddingAt, type Size } from "./arrangement.ts";

/** What the line under the cards takes, beyond the gap that each row is counted with. */
const FOOTER_HEIGHT = 8;

export class Room {
  /** The same object for as long as nothing changes. */
  size: Size = { width: 0, height: 0 };
  readonly #canvas: HTMLElement;
  readonly #invalidate: () => void;
  readonly #resizes: ResizeObserver;
  #font = "";
  #isResized = true;
  #hasNewFont = false;

  constructor(canvas: HTMLElement, invalidate: () => void) {
    this.#canvas = canvas;
    this.#invalidate = invalidate;
    this.#resizes = new ResizeObserver(() => {
      this.#isResized = true;
      invalidate();
    });
    this.#resizes.observe(canvas);
    document.fonts.addEventListener("loadingdone", this.#fontArrived);
  }

  /** The width of a picture whose card has a row to itself. */
  get widestPicture(): number {
    return Math.max(0, this.size.width - paddingAt(this.size.width));
  }

  /** Call before each drawing. Returns whether all pictures have to be laid out again. */
  update(): boolean {
    const [{ width }, hasNewFont] = [this.size, this.#hasNewFont];
    if (this.#isResized) this.#measure();
    measureIn(this.#font);
    this.#hasNewFont = false;
    return hasNewFont || width !== this.size.width;
  }

  dispose(): void {
    this.#resizes.disconnect();
    document.fonts.removeEventListener("loadingdone", this.#fontArrived);
  }

  readonly #fontArrived = () => {
    this.#hasNewFont = true;
    this.#invalidate();
  };

  #measure(): void {
    const canvas = this.#canvas;
    if (canvas.clientWidth === 0) return;
    const style = getComputedStyle(canvas);
    const padding = (side: string) => Number.parseFloat(style.getPropertyValue(`padding-${side}`));
    const width = canvas.clientWidth - padding("left") - padding("right");
    // With `fit`, the height follows from the cards, and so says nothing of the room.
    const fits = (canvas.getRootNode() as ShadowRoot).host.hasAttribute("fit");
    const height = fits ? 0 : canvas.clientHeight - padding("top") - padding("bottom") - FOOTER_HEIGHT;
    if (width !== this.size.width || height !== this.size.height) this.size = { width, height };
    this.#font = style.fontFamily;
    this.#isResized = false;
  }
}
