import type { Excerpt, NodeView } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";

/** How many indexes and nodes a list or a stream has. */
export interface Extent {
  length: number;
  nodeCount: number;
}

/** What a layout asks of a chain of nodes. */
export interface Chain extends Extent {
  /** The node that holds the entry at `index`. */
  node(index: number): NodeView;
  /** What stands in an entry's box, and under it. */
  face(index: number): { value: Excerpt; caption: string };
  nodeCaption(node: NodeView): string;
}

const CHUNK = 16;

function outOfRange(index: number): never {
  throw new RangeError(`There is no entry ${index}`);
}

/** Reads a key's nodes from the engine, only where it is asked to. Good until the key next changes. */
export function nodeReader({ wasm, key }: CardContext): Chain["node"] {
  const nodes: NodeView[] = [];
  return (index) => {
    const known = nodes.find(({ firstIndex, count }) => index >= firstIndex && index < firstIndex + count);
    const node = known ?? wasm.nodeAt(key, index) ?? outOfRange(index);
    if (!known) nodes.push(node);
    return node;
  };
}

/** The same for entries. */
export function entryReader<Entry>(read: (from: number, count: number) => Entry[]): (index: number) => Entry {
  const chunks = new Map<number, Entry[]>();
  return (index) => {
    const start = index - (index % CHUNK);
    const chunk = chunks.get(start) ?? read(start, CHUNK);
    chunks.set(start, chunk);
    return chunk[index - start] ?? outOfRange(index);
  };
}
