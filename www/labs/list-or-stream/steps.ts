// The five comparisons. Each measures both kinds, and gives back its picture.

import { html, nothing } from "lit";
import { brief, bytes, delay, fixed, inBytes, percent } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { Experiment } from "../experiment.ts";
import { type Basis, drawBasis, drawScroller, drawShare } from "../parts.ts";
import {
  KINDS,
  type Kind,
  measureEnqueue,
  measureMemory,
  playScene,
  type Scene,
  simulateWakeUp,
  storedCount,
} from "./measure.ts";
import plan from "./plan.json";
import real from "./real-server.json";

export type Settings = {
  /** Counted from 1. */
  step: number;
  size: number;
  roundTrip: number;
};

interface Row {
  label: string;
  value: number;
  text: string;
  basis: Basis;
}

async function forBoth<Result>(measure: (kind: Kind) => Promise<Result>): Promise<Record<Kind, Result>> {
  return { list: await measure("list"), stream: await measure("stream") };
}

/** Ours beside the real server's. Only figures that can be compared `shareScale`. */
function drawSides(ours: Row[], theirs: Row[], shareScale = false) {
  const drawSide = (title: string, rows: Row[]) => {
    const most = Math.max(...(shareScale ? [...ours, ...theirs] : rows).map(({ value }) => value));
    const drawRow = ({ label, value, text, basis }: Row) =>
      html`<div class="figure row wraps"><span>${label} ${drawBasis(basis)}</span><b>${text}</b>${drawShare(value, most)}</div>`;
    return html`<section class="side" aria-label=${title}><h3>${title}</h3>${rows.length > 0 ? rows.map(drawRow) : html`<p class="note dim">${say("versus-notMeasured")}</p>`}</section>`;
  };
  return html`<div class="pair">${drawSide(say("versus-ours"), ours)}${drawSide(say("versus-theirs", { version: real.version }), theirs)}</div>`;
}

const drawVerdict = (text: string) => html`<p class="verdict callout">${text}</p>`;

async function memory({ size }: Settings, experiment: Experiment) {
  const { count, sizes } = plan.memory;
  const factor = count / storedCount(size);
  const ours = await forBoth((kind) => measureMemory(kind, size, experiment));
  const rows = (stored: Record<Kind, number>, bases: Record<Kind, Basis>) =>
    KINDS.map((kind): Row => {
      const value = Math.round(stored[kind] * factor);
      const text = factor > 1 ? bytes(value) : inBytes(value);
      return { label: say(`versus-kind-${kind}`), value, text, basis: factor > 1 ? "extrapolated" : bases[kind] };
    });
  const overhead = (kind: Kind) => brief((ours[kind] * factor) / count - size);
  const [costs, more] = [{ list: overhead("list"), stream: overhead("stream") }, ours.stream / ours.list - 1];
  const theirs = real.memory[sizes.indexOf(size)];
  return html`
    ${drawSides(
      rows(ours, { list: "exact", stream: "estimated" }),
      theirs ? rows(theirs, { list: "measured", stream: "measured" }) : [],
      true,
    )}
    ${drawVerdict(more < 0.02 ? say("versus-memoryAlike", costs) : say("versus-memoryMore", { ...costs, share: percent(more) }))}
    ${factor > 1 ? html`<p class="note dim">${say("versus-extrapolated", { count: storedCount(size) })}</p>` : nothing}`;
}

async function enqueue(_: Settings, experiment: Experiment) {
  const ours = await forBoth((kind) => measureEnqueue(kind, experiment));
  const rows = (rates: Record<Kind, number>) =>
    KINDS.map((kind): Row => {
      const value = rates[kind];
      return {
        label: say(`versus-push-${kind}`),
        value,
        text: say("versus-perSecond", { rate: brief(value) }),
        basis: "measured",
      };
    });
  return html`
    ${drawSides(rows(ours), rows(real.enqueue), true)}
    ${drawVerdict(say("versus-enqueueVerdict", { ratio: fixed(real.enqueue.list / real.enqueue.stream, 1) }))}`;
}

async function wakeUp({ roundTrip }: Settings, experiment: Experiment) {
  const ours = await forBoth((kind) => simulateWakeUp(kind, roundTrip, experiment));
  const rows = (delays: typeof ours, receipt: number, basis: Basis): Row[] => [
    ...KINDS.map((kind) => {
      const { p50, p99 } = delays[kind];
      return {
        label: say(`versus-read-${kind}`),
        value: p50,
        text: say("versus-percentiles", { p50: delay(p50), p99: delay(p99) }),
        basis,
      };
    }),
    { label: say("versus-receipt"), value: receipt, text: delay(receipt), basis },
  ];
  const lagging = KINDS.filter((kind) => ours[kind].p99 > roundTrip + plan.wakeUp.gapMs);
  return html`
    ${drawSides(rows(ours, roundTrip, "simulated"), rows(real.wakeUp, real.wakeUp.receipt, "measured"), true)}
    ${drawVerdict(say(`versus-lagging-${(["none", "stream"] as const)[lagging.length] ?? "both"}`))}`;
}

const scene = (name: Scene) => async (_: Settings, experiment: Experiment) => {
  const ours = await forBoth((kind) => playScene(kind, name, experiment));
  const drawSession = (kind: Kind) => {
    const lines = plan.scenes[name][kind].map(([client = "", command], place) =>
      command
        ? html`<span class="prompt">${client}&gt;</span> ${command}\n<span class="reply">${ours[kind][place]}</span>\n`
        : html`<span class="crashed">${say("versus-crashes", { client })}</span>\n`,
    );
    const agrees = ours[kind].every((printed, place) => printed === real.scenes[name][kind][place]);
    return html`
      <section class="side" aria-label=${say(`versus-kind-${kind}`)}>
        <h3>${say(`versus-kind-${kind}`)} ${drawBasis("exact")}</h3>
        ${drawVerdict(say(`versus-verdict-${name}-${kind}`))}
        ${drawScroller(say(`versus-session-${kind}`), html`<pre>${lines}</pre>`)}
        <p class="note dim">${say(agrees ? "versus-agrees" : "versus-differs", { version: real.version })}</p>
      </section>`;
  };
  return html`<div class="pair">${KINDS.map(drawSession)}</div>`;
};

export const STEPS = { memory, enqueue, wakeUp, crash: scene("crash"), readers: scene("readers") };
