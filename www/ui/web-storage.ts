/** JSON in `localStorage` or `sessionStorage`. Where those are forbidden, even naming them throws. */
class WebStorage {
  readonly #name: "localStorage" | "sessionStorage";

  constructor(name: "localStorage" | "sessionStorage") {
    this.#name = name;
  }

  keys(): string[] {
    return this.#use((storage) => Object.keys(storage)) ?? [];
  }

  getText(key: string): string | undefined {
    return this.#use((storage) => storage.getItem(key)) ?? undefined;
  }

  get<Value>(key: string): Partial<Value> | undefined {
    return this.#use((storage) => JSON.parse(storage.getItem(key) ?? "null")) ?? undefined;
  }

  /** Returns whether it was stored. */
  set(key: string, value: unknown): boolean {
    const write = (storage: Storage) => {
      storage.setItem(key, JSON.stringify(value));
      return true;
    };
    return this.#use(write) ?? false;
  }

  remove(key: string): void {
    this.#use((storage) => storage.removeItem(key));
  }

  #use<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(window[this.#name]);
    } catch {
      return undefined;
    }
  }
}

export const browserStorage = new WebStorage("localStorage");
export const tabStorage = new WebStorage("sessionStorage");
