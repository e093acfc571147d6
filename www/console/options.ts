import { html } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { drawAction } from "../ui/dom.ts";
import type { WasmEngine } from "../wasm/listscope.js";

/** The switches under the input, which choose what the log shows. */
export function drawOptions(viewer: Viewer, clear: () => void) {
  const drawSwitch = (label: string, effect: string, set: (wasm: WasmEngine, on: boolean) => void) => {
    const change = ({ target: { checked } }: { target: HTMLInputElement }) => viewer.act((wasm) => set(wasm, checked));
    return html`<label class="row" title=${effect}><input type="checkbox" @change=${change} />${label}</label>`;
  };

  return html`
    <div class="options row wraps dim">
      ${drawSwitch(say("console-options-simulated"), say("console-options-simulatedEffect"), (wasm, on) => wasm.showSimulated(on))}
      ${drawSwitch(say("console-options-escapes"), say("console-options-escapesEffect"), (wasm, on) => wasm.showEscapes(on))}
      ${drawAction(say("console-options-clear"), clear)}
    </div>`;
}
