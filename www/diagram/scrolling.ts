// Brings what the latest command, caption or click is about into view. It scrolls the diagram, never the host page.

import { reveal } from "../ui/reveal.ts";

/** By then the cards have their new sizes and places. */
const SETTLED_MS = 420;

export class Scrolling {
  readonly #canvas: HTMLElement;
  readonly #listening = new AbortController();
  /** The reader has scrolled, and has pressed nothing since. */
  #isReaderAway = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(canvas: HTMLElement) {
    this.#canvas = canvas;
    const options = { signal: this.#listening.signal, passive: true };
    for (const type of ["wheel", "touchmove"]) canvas.addEventListener(type, this.#leave, options);
    // The scroll bar, and the keys that scroll.
    for (const type of ["mousedown", "keydown"])
      canvas.addEventListener(type, ({ target }) => target === canvas && this.#leave(), options);
    for (const type of ["click", "paste"]) addEventListener(type, this.#return, { ...options, capture: true });
  }

  /** Shows the last of `elements`, and as many of the others as fit. */
  show(elements: Element[]): void {
    const last = elements.at(-1);
    if (!last || this.#isReaderAway) return;
    const scroll = () => last.isConnected && reveal(last, elements);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(scroll, SETTLED_MS);
    scroll();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#listening.abort();
  }

  readonly #leave = () => {
    this.#isReaderAway = true;
    clearTimeout(this.#timer);
    // An element keeps its keys from the window.
    const options = { signal: this.#listening.signal, capture: true };
    this.#canvas.getRootNode().addEventListener("keydown", this.#return, options);
  };

  readonly #return = () => {
    this.#isReaderAway = false;
  };
}
