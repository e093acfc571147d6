import { strings } from "../../../strings/list.ts";
import type { Excerpt, Key, NodeView, WasmEngine } from "../../../wasm/listscope.js";
import { ChainWindow } from "../../layout/chain-window.ts";
import type { ValueOf } from "../renderer.ts";

export class ListWindow extends ChainWindow<Excerpt> {
  readonly view: ValueOf<"list">;

  constructor(wasm: WasmEngine, key: Key, view: ValueOf<"list">) {
    super(wasm, key);
    this.view = view;
  }

  face(index: number) {
    const value = this.entry(index);
    return { value, caption: strings.index(index, value.integer) };
  }

  nodeCaption({ plain, count, size, compressedSize }: NodeView): string {
    const { limits } = this.view;
    if (compressedSize !== undefined) return strings.compressedNode(size, compressedSize, plain);
    if (plain) return strings.plainNode(size);
    if (limits.entries === undefined) return strings.nodeBySize(size, limits.bytes);
    return strings.nodeByCount(count, limits.entries, size);
  }

  protected read(from: number, count: number): Excerpt[] {
    return this.wasm.entries(this.key, from, count);
  }
}
