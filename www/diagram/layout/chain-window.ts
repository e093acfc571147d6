import type { Excerpt, Key, NodeView, WasmEngine } from "../../wasm/listscope.js";

/** How many indexes and nodes a list or a stream has. */
export interface Extent {
  length: number;
  nodeCount: number;
}

const CHUNK = 16;

/** Reads a chain of nodes from the engine, only where it is asked to. Good until the key next changes. */
export abstract class ChainWindow<Entry = unknown> {
  abstract readonly view: Extent;
  protected readonly wasm: WasmEngine;
  protected readonly key: Key;
  readonly #nodes: NodeView[] = [];
  readonly #chunks = new Map<number, Entry[]>();

  constructor(wasm: WasmEngine, key: Key) {
    this.wasm = wasm;
    this.key = key;
  }

  /** The node that holds the entry at `index`. */
  node(index: number): NodeView {
    const known = this.#nodes.find(({ firstIndex, count }) => index >= firstIndex && index < firstIndex + count);
    if (known) return known;
    const node = this.wasm.nodeAt(this.key, index) ?? this.#outOfRange(index);
    this.#nodes.push(node);
    return node;
  }

  entry(index: number): Entry {
    const start = index - (index % CHUNK);
    const chunk = this.#chunks.get(start) ?? this.read(start, CHUNK);
    this.#chunks.set(start, chunk);
    return chunk[index - start] ?? this.#outOfRange(index);
  }

  /** What stands in an entry's box, and under it. */
  abstract face(index: number): { value: Excerpt; caption: string };
  abstract nodeCaption(node: NodeView): string;
  protected abstract read(from: number, count: number): Entry[];

  #outOfRange(index: number): never {
    throw new RangeError(`${this.key} has no entry ${index}`);
  }
}
