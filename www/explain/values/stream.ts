// What one action did to streams and their groups.

import { eventsOf } from "../../frames/actions.ts";
import type { Prose } from "../../strings/say.ts";
import { joined, prose, say } from "../../strings/say.ts";
import type { Action, StreamChange, StreamId } from "../../wasm/listscope.js";
import { asCode, causeOf } from "../arguments.ts";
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

/** The IDs need be neither neighbours nor in order, so they are not written as a range. */
function named(ids: StreamId[]) {
  const all = ids.map(asCode);
  const shown = all.length <= 3 ? all : [...all.slice(0, 2), ["…"], ...all.slice(-1)];
  return { count: ids.length, ids: joined(shown, say(ids.length === 2 ? "separator-and" : "separator-comma")) };
}

function tellClaim(ids: StreamId[], consumer: string, from: string | undefined): Prose {
  if (from === undefined) return prose("entries-claimed", { ...named(ids), consumer });
  return prose("entries-claimedFrom", { ...named(ids), consumer, from });
}

function tell(run: [Keyed, ...Keyed[]], brief: boolean): Prose[] {
  const [[change], ids] = [run, idsOf(run)];
  switch (change.kind) {
    case "added":
      return [
        prose("entries-added", { id: change.id, key: change.key }),
        ...(change.overflow && !brief ? [prose("entries-newNode", causeOf(change.overflow))] : []),
      ];
    case "deleted":
      return [
        prose("entries-deleted", {
          ...named(ids),
          nodes: run.filter((each) => each.kind === "deleted" && each.nodeDropped).length,
        }),
      ];
    case "trimmed":
      return [
        prose("entries-trimmed", { count: change.count, nodes: change.nodes }),
        ...(change.exact ? [] : [prose("entries-roughTrim")]),
      ];
    case "lastIdSet":
      return [prose("entries-lastIdSet", { id: change.id })];
    case "read":
      return [prose("entries-read", { entries: change.count, key: change.key })];
    case "groupCreated":
      return [prose("entries-groupCreated", { group: change.group, cursor: change.cursor })];
    case "groupDestroyed":
      return [prose("entries-groupDestroyed", { group: change.group })];
    case "cursorSet":
      return [prose("entries-cursorSet", { group: change.group, cursor: change.cursor })];
    case "consumerCreated":
      return brief ? [] : [prose("entries-consumerCreated", { group: change.group, consumer: change.consumer })];
    case "consumerRemoved":
      return [
        prose("entries-consumerRemoved", { group: change.group, consumer: change.consumer, entries: change.lost }),
      ];
    case "delivered":
      return [
        prose("entries-delivered", { ...named(ids), group: change.group, consumer: change.consumer }),
        change.pending ? prose("entries-pending", { count: ids.length }) : prose("entries-noAck"),
      ];
    case "redelivered":
      return [prose("entries-redelivered", { ...named(ids), consumer: change.consumer })];
    case "acknowledged":
      return [prose("entries-acknowledged", { ...named(ids), group: change.group })];
    case "claimed": {
      const hadOneHolder = run.every((each) => each.kind === "claimed" && each.from === change.from);
      return [tellClaim(ids, change.consumer, hadOneHolder ? change.from : undefined)];
    }
    case "forgotten":
      return [prose("entries-forgotten", named(ids))];
  }
}

export const streamFacts = {
  streamCreated: ({ key }) => [prose("entries-founded", { key })],
  pendingListed: () => [prose("entries-pendingListed")],
  pendingDeleted: ({ count }) => [prose("entries-pendingDeleted", { count })],
  stoppedLooking: ({ looked, next }) => [prose("entries-stoppedLooking", { count: looked, next })],
} satisfies Partial<FactTellers>;

export const streamExplainer: Explainer = {
  tellChanges: (action, brief) => runsOf(action).flatMap((run) => tell(run, brief)),
  tellWake(action, client) {
    const run = action.isCut ? undefined : runsOf(action).find(([{ kind }]) => kind === "read" || kind === "delivered");
    if (run?.[0].kind === "read") return prose("entries-wokeAndRead", { client, key: run[0].key, id: run[0].last });
    return run?.[0].kind === "delivered"
      ? prose("entries-wokeAndGot", { client, key: run[0].key, ...named(idsOf(run)), consumer: run[0].consumer })
      : undefined;
  },
};
