import { html, render } from "lit";
import { createElement, drawAction } from "../element/dom.ts";
import type { Session } from "../element/session.ts";
import { strings } from "../strings/console.ts";
import type { Core } from "../wasm/listscope.js";

/** The switches under the input, which choose what the log shows. */
export function createOptions(session: Session, clear: () => void): HTMLElement {
  const { options } = strings;
  const drawSwitch = (label: string, effect: string, set: (core: Core, on: boolean) => void) => {
    const change = ({ target }: { target: HTMLInputElement }) => session.act((core) => set(core, target.checked));
    return html`<label title=${effect}><input type="checkbox" @change=${change} />${label}</label>`;
  };

  const element = createElement("div", "options");
  render(
    html`
      ${drawSwitch(options.simulated, options.simulatedEffect, (core, on) => core.showSimulated(on))}
      ${drawSwitch(options.escapes, options.escapesEffect, (core, on) => core.showEscapes(on))}
      ${drawAction(options.clear, clear)}`,
    element,
  );
  return element;
}
