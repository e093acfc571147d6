const CAPACITY = 200;

/** What was sent before, for the arrow keys. The unsent draft is kept while one browses. */
export class SentCommands {
  readonly #entries: string[] = [];
  /** How many entries back the input is. At 0 it holds the draft. */
  #depth = 0;
  #draft = "";

  add(text: string): void {
    if (text !== this.#entries.at(-1)) this.#entries.push(text);
    if (this.#entries.length > CAPACITY) this.#entries.shift();
    this.#depth = 0;
  }

  /** The entry before the one shown, if there is one. `current` is what the input holds now. */
  older(current: string): string | undefined {
    if (this.#depth === this.#entries.length) return undefined;
    if (this.#depth === 0) this.#draft = current;
    return this.#entries.at(-++this.#depth);
  }

  newer(): string | undefined {
    if (this.#depth === 0) return undefined;
    return --this.#depth === 0 ? this.#draft : this.#entries.at(-this.#depth);
  }
}
