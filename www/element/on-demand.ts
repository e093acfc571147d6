// Code that is downloaded on first use. A failure is told by the workbench, and the next use tries again.

export const PART_FAILED = "part-failed";

/** Resolves to nothing after a failure. `place` is any element within the workbench. */
export function awaitPart<Module>(place: Element, loading: Promise<Module>): Promise<Module | undefined> {
  return loading.catch(() => void place.dispatchEvent(new Event(PART_FAILED, { bubbles: true })));
}

/** A module for code that cannot await it. It is at hand at once after its first use. */
export class OnDemand<Module> {
  readonly #load: () => Promise<Module>;
  #module: Module | undefined;

  constructor(load: () => Promise<Module>) {
    this.#load = load;
  }

  /** Until the module has come, there is none, and `onLoad` is called when it does. */
  get(place: Element, onLoad: () => void): Module | undefined {
    if (this.#module) return this.#module;
    void awaitPart(place, this.#load()).then((module) => {
      this.#module ??= module;
      if (module) onLoad();
    });
    return undefined;
  }
}
