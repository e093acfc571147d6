import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Near enough to be running by the time that it is scrolled to. */
const NEAR = "200px";

/** Tells whether anyone could be looking at an element: it is on or near the screen, in a visible tab. */
export class Presence implements ReactiveController {
  readonly #host: Element;
  readonly #onChange: () => void;
  readonly #intersections: IntersectionObserver;
  #near = false;

  constructor(host: ReactiveControllerHost & Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#intersections = new IntersectionObserver(
      (entries) => {
        this.#near = entries.at(-1)?.isIntersecting ?? false;
        onChange();
      },
      { rootMargin: NEAR },
    );
    host.addController(this);
  }

  get inSight(): boolean {
    return this.#near && !document.hidden;
  }

  hostConnected(): void {
    this.#intersections.observe(this.#host);
    document.addEventListener("visibilitychange", this.#onChange);
  }

  hostDisconnected(): void {
    this.#near = false;
    this.#intersections.disconnect();
    document.removeEventListener("visibilitychange", this.#onChange);
  }
}
