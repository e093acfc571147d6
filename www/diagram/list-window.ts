import type { Core, Excerpt, Key, NodeView, ValueView } from "../wasm/listscope.js";

export type ListView = Extract<ValueView, { kind: "list" }>;

const CHUNK = 16;

/** Reads a list from the engine, only where it is asked to. Good until the list next changes. */
export class ListWindow {
  readonly view: ListView;
  readonly #core: Core;
  readonly #key: Key;
  readonly #nodes: NodeView[] = [];
  readonly #chunks = new Map<number, Excerpt[]>();

  constructor(core: Core, key: Key, view: ListView) {
    this.#core = core;
    this.#key = key;
    this.view = view;
  }

  /** The node that holds the entry at `index`. */
  node(index: number): NodeView {
    const known = this.#nodes.find(({ firstIndex, count }) => index >= firstIndex && index < firstIndex + count);
    if (known) return known;
    const node = this.#core.nodeAt(this.#key, index) ?? this.#outOfRange(index);
    this.#nodes.push(node);
    return node;
  }

  entry(index: number): Excerpt {
    const start = index - (index % CHUNK);
    const chunk = this.#chunks.get(start) ?? this.#core.entries(this.#key, start, CHUNK);
    this.#chunks.set(start, chunk);
    return chunk[index - start] ?? this.#outOfRange(index);
  }

  #outOfRange(index: number): never {
    throw new RangeError(`${this.#key} has no entry ${index}`);
  }
}
