/** A module that is downloaded on first use, and at hand at once from then on. */
export class OnDemand<Module> {
  readonly #load: () => Promise<Module>;
  #module: Module | undefined;

  constructor(load: () => Promise<Module>) {
    this.#load = load;
  }

  /** Until the module has come, there is none, and `onLoad` is called when it does. After a failure, ask again. */
  get(onLoad: () => void): Module | undefined {
    if (this.#module) return this.#module;
    this.#load().then((module) => {
      this.#module = module;
      onLoad();
    }, console.error);
    return undefined;
  }
}
