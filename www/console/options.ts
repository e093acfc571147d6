import { html } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { strings } from "../strings/console.ts";
import { drawAction } from "../ui/dom.ts";
import type { WasmEngine } from "../wasm/listscope.js";

/** The switches under the input, which choose what the log shows. */
export function drawOptions(viewer: Viewer, clear: () => void) {
  const { options } = strings;
  const drawSwitch = (label: string, effect: string, set: (wasm: WasmEngine, on: boolean) => void) => {
    const change = ({ target: { checked } }: { target: HTMLInputElement }) => viewer.act((wasm) => set(wasm, checked));
    return html`<label class="row" title=${effect}><input type="checkbox" @change=${change} />${label}</label>`;
  };

  return html`
    <div class="options row wraps dim">
      ${drawSwitch(options.simulated, options.simulatedEffect, (wasm, on) => wasm.showSimulated(on))}
      ${drawSwitch(options.escapes, options.escapesEffect, (wasm, on) => wasm.showEscapes(on))}
      ${drawAction(options.clear, clear)}
    </div>`;
}
