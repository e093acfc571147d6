import { html, nothing } from "lit";
import { say } from "../strings/say.ts";
import { drawAction } from "../ui/dom.ts";
import type { FamilyHelp, Help } from "../wasm/listscope.js";
import { costOf, summaryOf } from "./command-help.ts";

/** The answer to HELP. Its commands and its example can be clicked. */
export function drawHelp(help: Help, send: (text: string) => void) {
  if (help.kind === "index") {
    const drawFamily = ({ name, commands }: FamilyHelp) => html`
      <b>${name}</b>
      <p class="help-commands row wraps">${commands.map((command) => drawAction(command, () => send(`HELP ${command}`)))}</p>`;
    return html`<div class="note callout">${help.families.map(drawFamily)}<p class="dim">${say("console-help-choose")}</p></div>`;
  }

  const { name, syntax, summary, cost, example } = help;
  const runnable = html`<pre>${example.trimEnd()}</pre>${drawAction(say("console-help-runExample"), () => send(example))}`;
  return html`<div class="note callout">
    <code><b>${name}</b> ${syntax}</code>
    <p>${summaryOf(name, summary)}</p>
    <p><span class="dim">${say("console-help-cost")}</span> ${costOf(cost)}</p>
    ${example ? runnable : nothing}
  </div>`;
}
