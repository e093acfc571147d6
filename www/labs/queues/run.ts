import type { JobSample } from "../../wasm/listscope.js";
import type { Experiment } from "../experiment.ts";
import { type Conditions, DESIGNS, type Design, transcriptOf } from "./designs.ts";

/** Jobs arrive for so long; then the workers get some time to finish. */
export const ARRIVAL_SECONDS = 300;
export const DRAIN_SECONDS = 30;

export interface Outcome {
  design: Design;
  transcript: string;
  /** After the time to finish. */
  whole: JobSample;
  /** While jobs were arriving. */
  seconds: JobSample[];
}

export const finished = ({ counts }: JobSample) => counts.done + counts.doneTwice;

export async function runDesigns(conditions: Conditions, experiment: Experiment): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const total = ARRIVAL_SECONDS + DRAIN_SECONDS;
  for (const design of DESIGNS) {
    await experiment.onServer(async (wasm) => {
      const transcript = transcriptOf(design, conditions);
      wasm.run(transcript);
      for (let second = 1; second <= total; second++) {
        wasm.advance(1000);
        if (second === ARRIVAL_SECONDS) wasm.run("@remove producer");
        await experiment.reportProgress((outcomes.length + second / total) / DESIGNS.length);
      }
      const jobs = wasm.jobs(total);
      if (jobs)
        outcomes.push({ design, transcript, whole: jobs.whole, seconds: jobs.seconds.slice(0, ARRIVAL_SECONDS) });
    }, conditions.seed);
  }
  return outcomes;
}
