// The five comparisons. Each measures both kinds, and gives back its picture.

import { html, nothing } from "lit";
import { bytes, delay, number } from "../../strings/format.ts";
import { strings } from "../../strings/lab-list-or-stream.ts";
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

export interface Settings {
  size: number;
  roundTrip: number;
}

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
    return html`<section class="side" aria-label=${title}><h3>${title}</h3>${rows.map(drawRow)}</section>`;
  };
  return html`<div class="pair">${drawSide(strings.ours, ours)}${drawSide(strings.theirs(real.version), theirs)}</div>`;
}

const drawVerdict = (text: string) => html`<p class="verdict callout">${text}</p>`;

async function memory({ size }: Settings, experiment: Experiment) {
  const { count, sizes } = plan.memory;
  const factor = count / storedCount(size);
  const ours = await forBoth((kind) => measureMemory(kind, size, experiment));
  const rows = (stored: Partial<Record<Kind, number>>, bases: Record<Kind, Basis>) =>
    KINDS.map((kind): Row => {
      const value = Math.round((stored[kind] ?? 0) * factor);
      const text = factor > 1 ? bytes(value) : `${number(value)} B`;
      return { label: strings.kinds[kind], value, text, basis: factor > 1 ? "extrapolated" : bases[kind] };
    });
  const overhead = (kind: Kind) => (ours[kind] * factor) / count - size;
  return html`
    ${drawSides(
      rows(ours, { list: "exact", stream: "estimated" }),
      rows(real.memory[sizes.indexOf(size)] ?? {}, { list: "measured", stream: "measured" }),
      true,
    )}
    ${drawVerdict(strings.memoryVerdict(overhead("list"), overhead("stream"), ours.stream / ours.list))}
    ${factor > 1 ? html`<p class="note dim">${strings.extrapolatedFrom(storedCount(size))}</p>` : nothing}`;
}

async function enqueue(_: Settings, experiment: Experiment) {
  const ours = await forBoth((kind) => measureEnqueue(kind, experiment));
  const rows = (rates: Record<Kind, number>) =>
    KINDS.map((kind): Row => {
      const value = rates[kind];
      return { label: strings.pushes[kind], value, text: strings.perSecond(value), basis: "measured" };
    });
  return html`
    ${drawSides(rows(ours), rows(real.enqueue), true)}
    ${drawVerdict(strings.enqueueVerdict(real.enqueue.list / real.enqueue.stream))}`;
}

async function wakeUp({ roundTrip }: Settings, experiment: Experiment) {
  const ours = await forBoth((kind) => simulateWakeUp(kind, roundTrip, experiment));
  const rows = (delays: typeof ours, receipt: number, basis: Basis): Row[] => [
    ...KINDS.map((kind) => {
      const { p50, p99 } = delays[kind];
      return { label: strings.reads[kind], value: p50, text: strings.percentiles(p50, p99), basis };
    }),
    { label: strings.receipt, value: receipt, text: delay(receipt), basis },
  ];
  const lagging = KINDS.filter((kind) => ours[kind].p99 > roundTrip + plan.wakeUp.gapMs);
  return html`
    ${drawSides(rows(ours, roundTrip, "simulated"), rows(real.wakeUp, real.wakeUp.receipt, "measured"), true)}
    ${drawVerdict(strings.wakeUpVerdicts[lagging.length] ?? "")}`;
}

const scene = (name: Scene) => async (_: Settings, experiment: Experiment) => {
  const ours = await forBoth((kind) => playScene(kind, name, experiment));
  const drawSession = (kind: Kind) => {
    const lines = plan.scenes[name][kind].map(([client = "", command], place) =>
      command
        ? html`<span class="prompt">${client}&gt;</span> ${command}\n<span class="reply">${ours[kind][place]}</span>\n`
        : html`<span class="crashed">${strings.crashes(client)}</span>\n`,
    );
    const agrees = ours[kind].every((printed, place) => printed === real.scenes[name][kind][place]);
    return html`
      <section class="side" aria-label=${strings.kinds[kind]}>
        <h3>${strings.kinds[kind]} ${drawBasis("exact")}</h3>
        ${drawVerdict(strings.sceneVerdicts[name][kind])}
        ${drawScroller(strings.sessionOf(strings.kinds[kind]), html`<pre>${lines}</pre>`)}
        <p class="note dim">${(agrees ? strings.agrees : strings.differs)(real.version)}</p>
      </section>`;
  };
  return html`<div class="pair">${KINDS.map(drawSession)}</div>`;
};

export const STEPS = { memory, enqueue, wakeUp, crash: scene("crash"), readers: scene("readers") };
