// The four designs, as transcripts.

import { writeBlock } from "../../sims/recipes.ts";

/** Times are in milliseconds. */
export type Conditions = {
  /** Jobs a second. */
  rate: number;
  workers: number;
  work: number;
  /** A worker's mean time between crashes, in seconds. 0 means that it never crashes. */
  uptime: number;
  poll: number;
  timeout: number;
  seed: number;
};

export const DESIGNS = ["polling", "blocking", "moving", "group"] as const;
export type Design = (typeof DESIGNS)[number];

export const RESTART_MS = 1000;
const NETWORK = "network 1ms";

const client = (name: string, count: number | undefined, ...steps: string[]) =>
  writeBlock({ name, count, source: steps.map((step) => `  ${step}\n`).join("") });

/** The producers and the workers have the same names in each, which gives them the same arrivals and crashes. */
export function clientsOf(design: Design, { rate, workers, work, uptime, poll, timeout }: Conditions): string {
  const crashes = uptime > 0 ? [`crash every ~${uptime}s`, `restart after ${RESTART_MS}ms`] : [];
  const working = `work ~${work}ms`;
  const worker = (...steps: string[]) => client("worker", workers, NETWORK, ...crashes, ...steps);
  const gap = Math.round(1e6 / rate) / 1000;
  const producer = (push = "RPUSH jobs") => client("producer", undefined, `sleep ~${gap}ms`, `${push} job-{n}`);

  switch (design) {
    case "polling":
      return worker("job = LPOP jobs", working, `backoff ${poll}ms`) + producer();
    case "blocking":
      return worker("job = BLPOP jobs 0", working) + producer();
    case "moving": {
      const take = ["job = BLMOVE jobs leased LEFT RIGHT 0", `SET lease:{job} {name} PX ${timeout}`];
      const look = ["job = LMOVE leased leased LEFT RIGHT", "expired = SET lease:{job} {name} NX PX 1"];
      // At the head, a job that always outlasts its lease would keep every other job waiting.
      const requeue = ["MULTI", "LREM leased 1 {job}", "RPUSH jobs {job}", "EXEC"];
      // Such a job has been put back by the time that it is done, and would go round for ever.
      const finish = ["LREM leased 1 {job}", "late = SET lease:{job} {name} NX PX 1", "LREM jobs -1 {job}"];
      // It looks at one job a round, and should get round all of them about twice a second.
      const pause = `sleep ${Math.ceil(500 / workers)}ms`;
      const reaper = client("lease-reaper", undefined, NETWORK, pause, ...look, ...requeue);
      return worker(...take, working, ...finish) + reaper + producer();
    }
    case "group": {
      const finish = [working, "XACK events workers {id}"];
      const read = "id, job = XREADGROUP GROUP workers {name} COUNT 1 BLOCK 0 STREAMS events >";
      const claim = `id, job = XAUTOCLAIM events workers {name} ${timeout} 0 COUNT 1`;
      const claimer = client("claimer", Math.ceil(workers / 4), NETWORK, claim, ...finish, "backoff 500ms");
      return `> XGROUP CREATE events workers 0 MKSTREAM\n${worker(read, ...finish)}${claimer}${producer("XADD events * job")}`;
    }
  }
}
