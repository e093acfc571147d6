// The notice over a workbench that cannot go on. The last picture and the log stay in place, to be read and copied.

import { html, nothing } from "lit";
import { strings } from "../strings/element.ts";
import { drawAction } from "./dom.ts";
import { saveFile } from "./save-file.ts";

export type Trouble = "crashed" | "partFailed";

interface WaysOut {
  /** From the log: a crashed engine cannot be asked for its history. */
  transcript(): string;
  restart(): void;
}

export function drawTrouble(trouble: Trouble | undefined, { transcript, restart }: WaysOut) {
  if (!trouble) return nothing;
  const save = () => saveFile("listscope-log.txt", transcript(), "text/plain");
  const actions =
    trouble === "crashed" ? [drawAction(strings.saveLog, save), drawAction(strings.restart, restart)] : [];
  return html`<p class="crash" role="alert">${strings[trouble]} ${actions}</p>`;
}
