// The notice over a workbench that cannot go on. The last picture and the log stay in place, to be read and copied.

import { html, nothing } from "lit";
import { say } from "../strings/say.ts";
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
    failure === "crashed"
      ? [drawAction(say("element-saveLog"), save), drawAction(say("element-restart"), restart)]
      : [];
  return html`<p class="crash" role="alert">${say(`element-${failure}`)} ${actions}</p>`;
}
