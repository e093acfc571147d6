// The notice over a workbench that cannot go on. The last picture and the log stay in place, to be read and copied.

import { html, nothing } from "lit";
import { strings } from "../strings/element.ts";
import { drawAction } from "../ui/dom.ts";
import { saveFile } from "../ui/save-file.ts";

export type Failure = "crashed" | "partFailed";

interface Remedies {
  /** From the log: a crashed engine cannot be asked for its history. */
  transcript(): string;
  restart(): void;
}

export function drawFailure(failure: Failure | undefined, { transcript, restart }: Remedies) {
  if (!failure) return nothing;
  const save = () => saveFile("listscope-log.txt", transcript(), "text/plain");
  const actions =
    failure === "crashed" ? [drawAction(strings.saveLog, save), drawAction(strings.restart, restart)] : [];
  return html`<p class="crash" role="alert">${strings[failure]} ${actions}</p>`;
}
