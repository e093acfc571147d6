// The engine's findings, which the panels of a viewer share.

import type { FindingsReport, Frame } from "../wasm/listscope.js";
import { READABLE_STEP_MS } from "./event-rate.ts";
import { Throttle } from "./throttle.ts";
import type { Viewer } from "./viewer.ts";

interface Latest {
  throttle: Throttle;
  report?: FindingsReport | undefined;
  /** The moment that the report is of. */
  moment?: string;
}

const latestOf = new WeakMap<Viewer, Latest>();

/** It is asked for a few times a second at most, and is the same object in between. */
export function latestFindings(viewer: Viewer, { now, timeline }: Frame): FindingsReport | undefined {
  const latest = latestOf.get(viewer) ?? { throttle: new Throttle(READABLE_STEP_MS) };
  latestOf.set(viewer, latest);
  const { throttle } = latest;
  const moment = JSON.stringify([now, timeline]);
  const hasMoved = moment !== latest.moment;
  if (hasMoved) throttle.want();
  throttle.run(performance.now(), () => {
    latest.report = viewer.ask((wasm) => wasm.findings());
    latest.moment = moment;
  });
  // Rates fall as time passes, which brings no frame by itself.
  if (hasMoved && latest.report?.queues.some(({ rateIn, rateOut }) => rateIn + rateOut > 0)) throttle.want();
  viewer.drawIn(throttle.dueAt - performance.now());
  return latest.report;
}
