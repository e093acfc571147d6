// One simulated client: its steps, where it is among them, and its controls.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { drawAction, drawBar } from "../ui/dom.ts";
import type { Phase, SimView } from "../wasm/listscope.js";

/** Each but `edit` is the directive of that name. */
export type Control = "edit" | "pause" | "resume" | "crash" | "restart" | "remove";

export function drawSim(sim: SimView, now: number, control: (control: Control) => void) {
  const { name, phase } = sim;
  const down = ["crashed", "stopped", "finished"].includes(phase.kind);
  const button = (which: Control, text = say(`sims-controls-${which}`)) =>
    drawAction(
      text,
      () => control(which),
      say("sims-controlLabel", { control: say(`sims-controls-${which}`), client: name }),
    );
  const drawStep = (step: string, index: number) =>
    html`<li class="clipped" aria-current=${index === sim.step ? "step" : "false"} title=${step}>${step}</li>`;

  return html`
    <div class="sim card" role="group" aria-label=${name} data-phase=${phase.kind}>
      <div class="sim-heading row">
        <b class="clipped" title=${name}>${name}</b>
        ${button("edit")}
        ${down ? nothing : button(phase.kind === "paused" ? "resume" : "pause")}
        ${button(down ? "restart" : "crash")}
        ${button("remove", "×")}
      </div>
      <ol class="sim-steps dim">${sim.steps.map(drawStep)}</ol>
      <div class="sim-state row">
        <span class="sim-phase">${say(`sims-phases-${phase.kind}`)}</span>
        ${down ? drawDropped(sim) : html`${drawProgress(phase, now)}${drawHeld(sim)}`}
      </div>
      ${phase.kind === "stopped" ? html`<p class="sim-reason problem">${inWords(phase.reason)}</p>` : nothing}
    </div>`;
}

function drawHeld({ holding }: SimView) {
  if (!holding) return nothing;
  return html`<span class="sim-job badge clipped" title=${say("sims-holding", { job: holding.text })}>${holding.text}</span>`;
}

function drawDropped({ dropped, holding }: SimView) {
  if (!dropped) return nothing;
  // It may have gone down while the reply was on its way.
  const text = holding ? say(`sims-dropped-${dropped}`, { job: holding.text }) : say(`sims-dropped-${dropped}-unseen`);
  return html`<span class="sim-dropped badge clipped" data-dropped=${dropped} title=${text}>${text}</span>`;
}

function drawProgress(phase: Phase, now: number) {
  if (!("until" in phase)) return drawBar(0);
  // A new bar for each step, so that it does not run backwards from the last one's end.
  return keyed(phase.since, drawBar((now - phase.since) / Math.max(1, phase.until - phase.since)));
}
