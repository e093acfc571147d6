import { strings } from "../../../strings/stream.ts";
import type { Excerpt, Key, NodeView, StreamEntryView, WasmEngine } from "../../../wasm/listscope.js";
import { ChainWindow, type Extent } from "../../layout/chain-window.ts";

/** An entry goes by its values. Its field names are mostly those of all the others. */
export function valuesOf(pairs: Excerpt[]): Excerpt {
  const text = pairs.flatMap(({ text }, at) => (at % 2 ? [text] : [])).join(" ");
  return { text, length: text.length, integer: false };
}

export class StreamWindow extends ChainWindow<StreamEntryView> {
  readonly view: Extent;
  readonly #group: Key;

  /** Entries tell whether they are pending for each group on the page that has `group`. */
  constructor(wasm: WasmEngine, key: Key, view: Extent, group: Key) {
    super(wasm, key);
    this.view = view;
    this.#group = group;
  }

  face(index: number) {
    const { id, pairs, deleted } = this.entry(index);
    return { value: valuesOf(pairs), caption: strings.entryCaption(id, deleted) };
  }

  nodeCaption({ size }: NodeView): string {
    return strings.nodeCaption(size);
  }

  protected read(from: number, count: number): StreamEntryView[] {
    return this.wasm.streamEntries(this.key, from, count, this.#group);
  }
}
