// Findings in words, for the panel and the terminal alike.

import { byTraffic } from "../engine/queues.ts";
import { brief, compact, delay, duration, labelOf } from "../strings/format.ts";
import { type Prose, prose, say } from "../strings/say.ts";
import type { DatabaseId, Finding, Key, QueueView } from "../wasm/listscope.js";

/** Of findings, and of queues. */
export const MOST_SHOWN = 20;

interface Sentences {
  title: Prose;
  counts: Prose;
  remedy: Prose;
}

export function keyName({ key, database }: { key: Key; database: DatabaseId }): Prose {
  const name = [{ code: key || '""' }];
  return database === 0 ? name : prose("findings-inDatabase", { key: name, database });
}

export function inWords(finding: Finding): Sentences {
  const key = keyName(finding.latest);
  switch (finding.kind) {
    case "closedAfterTaking": {
      const { connections, client, count, element, heldFor } = finding;
      const values = { client, count, key, element: labelOf(element), time: delay(heldFor) };
      return {
        title: prose("findings-closed-title", { connections }),
        counts: prose("findings-closed-counts", values),
        remedy: prose("findings-closed-remedy"),
      };
    }
    case "removeScansAll": {
      const { calls, foundOne, compared } = finding;
      return {
        title: prose("findings-scansAll-title", { key }),
        counts: prose("findings-scansAll-counts", { calls, foundOne, compared }),
        remedy: prose("findings-scansAll-remedy"),
      };
    }
    case "removeFromFarEnd": {
      const { calls, from, compared, fromOtherEnd } = finding;
      return {
        title: prose("findings-farEnd-title", { key }),
        counts: prose(`findings-farEnd-${from}-counts`, { calls, compared, fromOtherEnd }),
        remedy: prose(`findings-farEnd-${from}-remedy`),
      };
    }
    case "rereadsAll": {
      const { calls, read, repeated } = finding;
      return {
        title: prose("findings-rereads-title", { key }),
        counts: prose("findings-rereads-counts", { calls, read, repeated }),
        remedy: prose("findings-rereads-remedy"),
      };
    }
    case "polling": {
      const { empty, pops, isStream, inScript } = finding;
      const type = isStream ? "stream" : "list";
      return {
        title: prose("findings-polling-title", { key }),
        counts: prose(`findings-polling-${type}-counts`, { empty, pops }),
        remedy: prose(`findings-polling-${inScript ? "script" : type}-remedy`),
      };
    }
    case "onlyGrows": {
      const { added, length, isStream } = finding;
      return {
        title: prose("findings-grows-title", { key }),
        counts: prose("findings-grows-counts", { time: duration(finding.duration), added, length }),
        remedy: prose(`findings-grows-${isStream ? "stream" : "list"}-remedy`),
      };
    }
    case "patternOnlyGrows":
      return {
        title: prose("findings-grows-title", { key: keyName({ ...finding.latest, key: finding.pattern }) }),
        counts: prose("findings-grows-pattern-counts", { time: duration(finding.duration), added: finding.added }),
        remedy: prose("findings-grows-pattern-remedy"),
      };
  }
}

/** A log does not show what was there before it, and every count rests on that. */
export function loggedInWords(finding: Finding): Sentences {
  const { title, counts, remedy } = inWords(finding);
  return { title: prose("findings-log-title", { title }), counts: prose("findings-log-counts", { counts }), remedy };
}

/** Each figure with its name. */
export function figures(queue: QueueView, [rateIn, rateOut]: [number, number]): [string, string][] {
  const flow = (total: number, rate: number) =>
    say("findings-queue-flow", { total: compact(total), rate: brief(rate) });
  const ifKnown = (value: number | undefined, write: (value: number) => string) =>
    value === undefined ? say("findings-queue-unknown") : write(value);
  return [
    [say("findings-queue-in"), flow(queue.added, rateIn)],
    [say("findings-queue-out"), flow(queue.removed, rateOut)],
    [say("findings-queue-depth"), ifKnown(queue.depth, compact)],
    [say("findings-queue-waitMean"), ifKnown(queue.waitMean, delay)],
    [say("findings-queue-waitP99"), ifKnown(queue.waitP99, delay)],
  ];
}

/** The busiest few, in the order that they had. */
export function busiest(queues: QueueView[]): QueueView[] {
  const chosen = new Set(byTraffic(queues).slice(0, MOST_SHOWN));
  return queues.filter((queue) => chosen.has(queue));
}
