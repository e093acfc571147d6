// What one action did to streams and their groups.

import { eventsOf } from "../../frames/actions.ts";
import { strings as say } from "../../strings/explain-streams.ts";
import type { Prose } from "../../strings/prose.ts";
import type { Action, StreamChange } from "../../wasm/listscope.js";
import type { Explainer, FactTellers } from "./explainer.ts";

type Keyed = StreamChange & { key: string };

/** The changes, with those of one kind in one stream together. */
function runsOf(action: Action): [Keyed, ...Keyed[]][] {
  const runs: [Keyed, ...Keyed[]][] = [];
  const changes = eventsOf(action, "stream").map(({ key, change }) => ({ ...change, key }));
  for (const change of changes) {
    const run = runs.find(([{ kind, key }]) => kind === change.kind && key === change.key);
    if (run) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

const idsOf = (run: Keyed[]) => [...new Set(run.flatMap((change) => ("id" in change ? [change.id] : [])))];

function tell(run: [Keyed, ...Keyed[]], brief: boolean): Prose[] {
  const [[change], ids] = [run, idsOf(run)];
  switch (change.kind) {
    case "added":
      return [say.added(change.id, change.key), ...(change.overflow && !brief ? [say.newNode(change.overflow)] : [])];
    case "deleted":
      return [say.deleted(ids, run.filter((each) => each.kind === "deleted" && each.nodeDropped).length)];
    case "trimmed":
      return [say.trimmed(change.count, change.nodes), ...(change.exact ? [] : [say.roughTrim])];
    case "lastIdSet":
      return [say.lastIdSet(change.id)];
    case "read":
      return [say.read(change.count, change.key)];
    case "groupCreated":
      return [say.groupCreated(change.group, change.cursor)];
    case "groupDestroyed":
      return [say.groupDestroyed(change.group)];
    case "cursorSet":
      return [say.cursorSet(change.group, change.cursor)];
    case "consumerCreated":
      return brief ? [] : [say.consumerCreated(change.group, change.consumer)];
    case "consumerRemoved":
      return [say.consumerRemoved(change.group, change.consumer, change.lost)];
    case "delivered":
      return [say.delivered(ids, change.group, change.consumer), change.pending ? say.pending(ids.length) : say.noAck];
    case "redelivered":
      return [say.redelivered(ids, change.consumer)];
    case "acknowledged":
      return [say.acknowledged(ids, change.group)];
    case "claimed": {
      const hadOneHolder = run.every((each) => each.kind === "claimed" && each.from === change.from);
      return [say.claimed(ids, change.consumer, hadOneHolder ? change.from : undefined)];
    }
    case "forgotten":
      return [say.forgotten(ids)];
  }
}

export const streamFacts = {
  streamCreated: ({ key }) => [say.founded(key)],
  pendingListed: () => [say.pendingListed],
  pendingDeleted: ({ count }) => [say.pendingDeleted(count)],
  stoppedLooking: ({ looked, next }) => [say.stoppedLooking(looked, next)],
} satisfies Partial<FactTellers>;

export const streamExplainer: Explainer = {
  tellChanges: (action, brief) => runsOf(action).flatMap((run) => tell(run, brief)),
  tellWake(action, client) {
    const run = action.isCut ? undefined : runsOf(action).find(([{ kind }]) => kind === "read" || kind === "delivered");
    if (run?.[0].kind === "read") return say.wokeAndRead(client, run[0].key, run[0].last);
    return run?.[0].kind === "delivered" ? say.wokeAndGot(client, run[0].key, idsOf(run), run[0].consumer) : undefined;
  },
};
