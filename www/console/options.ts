import { html, render } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { strings } from "../strings/console.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import type { WasmEngine } from "../wasm/listscope.js";

/** The switches under the input, which choose what the log shows. */
export function createOptions(viewer: Viewer, clear: () => void): HTMLElement {
  const { options } = strings;
  const drawSwitch = (label: string, effect: string, set: (wasm: WasmEngine, on: boolean) => void) => {
    const change = ({ target: { checked } }: { target: HTMLInputElement }) => viewer.act((wasm) => set(wasm, checked));
    return html`<label class="row" title=${effect}><input type="checkbox" @change=${change} />${label}</label>`;
  };

  const element = createElement("div", "options row wraps dim");
  render(
    html`
      ${drawSwitch(options.simulated, options.simulatedEffect, (wasm, on) => wasm.showSimulated(on))}
      ${drawSwitch(options.escapes, options.escapesEffect, (wasm, on) => wasm.showEscapes(on))}
      ${drawAction(options.clear, clear)}`,
    element,
  );
  return element;
}
