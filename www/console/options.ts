import { html } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { drawItem, drawMenu } from "../ui/menu.ts";

/** The menu that chooses what the log shows. */
export class LogOptions {
  readonly #viewer: Viewer;
  readonly #clear: () => void;
  readonly #shows = { simulated: false, escapes: false };

  constructor(viewer: Viewer, clear: () => void) {
    this.#viewer = viewer;
    this.#clear = clear;
  }

  draw(more: unknown) {
    const label = say("console-options-label");
    const face = html`<span aria-hidden="true">···</span><span class="spoken-only">${label}</span>`;
    return drawMenu(
      { label, face, look: "tab log-options" },
      this.#drawSwitch("simulated", "showSimulated"),
      this.#drawSwitch("escapes", "showEscapes"),
      drawItem("menuitem", say("console-options-clear"), this.#clear),
      more,
    );
  }

  #drawSwitch(name: "simulated" | "escapes", method: "showSimulated" | "showEscapes") {
    const isOn = this.#shows[name];
    const flip = () => {
      this.#shows[name] = !isOn;
      this.#viewer.act((wasm) => wasm[method](!isOn));
    };
    return drawItem("menuitemcheckbox", say(`console-options-${name}`), flip, isOn);
  }
}
