/** Near enough to be running by the time that it is scrolled to. */
const NEAR = "200px";

/** Tells whether anyone could be looking at an element: it is on or near the screen, in a visible tab. */
export class Visibility {
  readonly #host: Element;
  readonly #onChange: () => void;
  readonly #intersections: IntersectionObserver;
  #near = false;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    // The second margin is for pages that scroll in a box of their own.
    const margins = { rootMargin: NEAR, scrollMargin: NEAR };
    this.#intersections = new IntersectionObserver((entries) => {
      this.#near = entries.at(-1)?.isIntersecting ?? false;
      onChange();
    }, margins);
  }

  get inSight(): boolean {
    return this.#near && !document.hidden;
  }

  /** A guess that is at hand a frame or two before `inSight` is. */
  get seemsOnScreen(): boolean {
    const { top, bottom, width } = this.#host.getBoundingClientRect();
    return width > 0 && bottom > 0 && top < innerHeight;
  }

  watch(): void {
    this.#intersections.observe(this.#host);
    document.addEventListener("visibilitychange", this.#onChange);
  }

  unwatch(): void {
    this.#near = false;
    this.#intersections.disconnect();
    document.removeEventListener("visibilitychange", this.#onChange);
  }
}
