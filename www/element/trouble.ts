// The notice over a workbench that cannot go on. The last picture and the log stay in place, to be read and copied.

import { html, nothing } from "lit";
import { strings } from "../strings/element.ts";
import { drawAction } from "./dom.ts";
import { saveFile } from "./save-file.ts";
import type { Trouble } from "./server.ts";

interface WaysOut {
  /** From the log: a crashed engine cannot be asked for its history. */
  transcript(): string;
  restart(): void;
  retry(): void;
}

export function drawTrouble(trouble: Trouble | "partFailed" | undefined, { transcript, restart, retry }: WaysOut) {
  if (!trouble) return nothing;
  if (trouble === "loading") return html`<p class="loading" role="status">${strings.loading}</p>`;
  const save = () => saveFile("listscope-log.txt", transcript(), "text/plain");
  const actions = {
    crashed: [drawAction(strings.saveLog, save), drawAction(strings.restart, restart)],
    incomplete: drawAction(strings.retry, retry),
    partFailed: nothing,
  };
  return html`<p class="crash" role="alert">${strings[trouble]} ${actions[trouble]}</p>`;
}
