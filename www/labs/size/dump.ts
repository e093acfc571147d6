// Looks inside a list from the reader's own server.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createWasmEngine } from "../../engine/create.ts";
import { strings } from "../../strings/lab-size.ts";
import { ask } from "../commands.ts";

const KEY = "pasted";

export class DumpViewer {
  readonly #redraw: () => void;
  #outcome: { transcript: string } | { problem: string } | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  view() {
    const { title, how, command, label, look } = strings.dump;
    const outcome = this.#outcome ?? {};
    return html`
      <section class="card dump">
        <h2>${title}</h2>
        <p class="note dim">${how}</p>
        <code>${command}</code>
        <form class="row" @submit=${this.#submit}>
          <textarea class="field" name="dump" rows="3" required aria-label=${label} spellcheck="false" placeholder=${strings.dump.example}></textarea>
          <button class="button primary">${look}</button>
        </form>
        ${"problem" in outcome ? html`<p class="problem" role="alert">${outcome.problem}</p>` : nothing}
        ${"transcript" in outcome ? keyed(outcome, html`<list-scope><pre hidden>${outcome.transcript}</pre></list-scope>`) : nothing}
      </section>`;
  }

  readonly #submit = async (event: SubmitEvent & { target: HTMLFormElement }) => {
    event.preventDefault();
    this.#outcome = await read(String(new FormData(event.target).get("dump")));
    this.#redraw();
    event.target.parentElement?.lastElementChild?.scrollIntoView({ block: "nearest" });
  };
}

/** Tries the payload on a scratch server first, so that what is wrong with it can be said in plain words. */
async function read(pasted: string) {
  const { problems } = strings.dump;
  const lines = pasted.split("\n").map((line) => line.trim());
  const payload = lines.find((line) => line.length > 1 && line.startsWith('"') && line.endsWith('"'));
  if (!payload) return { problem: lines.includes("(nil)") ? problems.noKey : problems.noPayload };

  const restore = `RESTORE ${KEY} 0 ${payload}`;
  const wasm = await createWasmEngine();
  try {
    const reply = ask(wasm, restore);
    const { kind } = wasm.key(KEY).value;
    if (kind === "missing") return { problem: problems.refused(reply) };
    if (kind !== "list") return { problem: problems.noList };
    // The payload would fill the log.
    return { transcript: `> ${restore}\n> clear\n> MEMORY USAGE ${KEY} SAMPLES 0` };
  } finally {
    wasm.free();
  }
}
