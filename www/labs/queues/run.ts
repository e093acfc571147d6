import { pack } from "../../share/link.ts";
import { say } from "../../strings/say.ts";
import type { JobSample } from "../../wasm/listscope.js";
import type { Experiment } from "../experiment.ts";
import { type Conditions, clientsOf, DESIGNS, type Design } from "./designs.ts";

/** Jobs arrive for so long; then the workers get some time to finish. */
export const ARRIVAL_SECONDS = 300;
export const DRAIN_SECONDS = 30;
const END_ARRIVALS = "@remove producer";

export interface Outcome {
  design: Design;
  /** The whole run as a saved session, and the address that opens it. */
  transcript: string;
  link: string;
  /** After the time to finish. */
  whole: JobSample;
  /** While jobs were arriving. */
  seconds: JobSample[];
}

export async function runDesigns(conditions: Conditions, experiment: Experiment): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const total = ARRIVAL_SECONDS + DRAIN_SECONDS;
  for (const design of DESIGNS) {
    const start = `@session 2 seed ${conditions.seed} clock 0 paused\n${clientsOf(design, conditions)}`;
    const transcript = `${start}@wait ${ARRIVAL_SECONDS * 1000}\n${END_ARRIVALS}\n@wait ${DRAIN_SECONDS * 1000}\n`;
    const link = await pack(`${transcript}# ${say("queues-opened", { design: say(`queues-${design}-name`) })}\n`);
    await experiment.onServer(async (wasm) => {
      wasm.run(start);
      for (let second = 1; second <= total; second++) {
        wasm.advance(1000);
        if (second === ARRIVAL_SECONDS) wasm.run(END_ARRIVALS);
        await experiment.reportProgress((outcomes.length + second / total) / DESIGNS.length);
      }
      const [whole, seconds] = [wasm.finalFigures(), wasm.jobs(total)?.seconds.slice(0, ARRIVAL_SECONDS)];
      if (whole && seconds) outcomes.push({ design, transcript, link, whole, seconds });
    });
  }
  return outcomes;
}
