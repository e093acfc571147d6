// Elements in the air, above the cards: from a push to a waiter, or from one list to another.

import { labelOf } from "../../strings/format.ts";
import type { Excerpt, Key } from "../../wasm/listscope.js";
import type { Stop, Transfer } from "../follow/transfers.ts";
import { ENTRY } from "../layout/metrics.ts";
import { chipWidth, clip } from "../layout/text.ts";
import { blend, easeInOut, type Pose, progress } from "./pose.ts";

export interface Point {
  x: number;
  y: number;
}

/** What a flight needs of a card. */
export interface FlightEndpoint {
  /** A shape's centre within the diagram. None if it is not shown. */
  locate(shape: string, now: number): Point | undefined;
  /** Where an element passes through the key without being shown in it. */
  readonly entrance: Point;
  withdraw(shape: string): void;
  expect(shape: string, at: number): void;
}

export interface FlightSprite {
  id: number;
  value: Excerpt;
  label: string;
  pose: Pose;
}

interface Flight extends Omit<FlightSprite, "pose"> {
  start: number;
  /** The points are kept up to date while their shapes are shown, since cards and shapes move meanwhile. */
  route: { point: Point; stop?: Stop }[];
}

const LEG_MS = 440;
const SOLO = { most: 6, staggerMs: 280 };
const WHOLE_LIST = { most: 40, staggerMs: 18 };
/** A copy waits on its entry, which may itself be only just arriving. */
const COPY_WAIT_MS = 260;
/** A push drops in from this far above the key. */
const DROP = 58;
/** A level flight arcs over whatever stands in its way. */
const ARC = 26;

const landsAt = ({ start, route }: Flight) => start + (route.length - 1) * LEG_MS;

export class Flights {
  readonly #endpointOf: (key: Key) => FlightEndpoint | undefined;
  #flights: Flight[] = [];
  #idsIssued = 0;

  constructor(endpointOf: (key: Key) => FlightEndpoint | undefined) {
    this.#endpointOf = endpointOf;
  }

  /** Call before the cards take their new layouts, while the elements still stand where they leave from. */
  launch(transfers: Transfer[], now: number): void {
    let start = now;
    for (const transfer of transfers) {
      const { most, staggerMs } = transfer.withList ? WHOLE_LIST : SOLO;
      if (this.#flights.length >= most) continue;
      this.#launch(transfer, start, now);
      start += staggerMs;
    }
  }

  sprites(now: number): FlightSprite[] {
    this.#flights = this.#flights.filter((flight) => now < landsAt(flight));
    return this.#flights.map((flight) => ({ ...flight, pose: this.#poseAt(flight, now) }));
  }

  clear(): void {
    this.#flights = [];
  }

  #launch({ value, pushed, stops, isCopy }: Transfer, turn: number, now: number): void {
    const start = turn + (isCopy ? COPY_WAIT_MS : 0);
    // A key may have lost its card since its element left, within this same frame.
    const shown = stops.flatMap((stop) => {
      const endpoint = this.#endpointOf(stop.key);
      return endpoint ? [{ stop, endpoint }] : [];
    });
    if (shown.length < 2) return;
    const route: Flight["route"] = [];
    for (const { stop, endpoint } of shown) {
      const point = this.#locate(stop, now) ?? endpoint.entrance;
      if (route.length === 0 && pushed) route.push({ point: { x: point.x, y: point.y - DROP } });
      const arrival = start + route.length * LEG_MS;
      if (route.length === 0) {
        if (!isCopy) endpoint.withdraw(stop.shape);
      } else if (stop.outcome) stop.outcome.at = arrival;
      else endpoint.expect(stop.shape, arrival);
      route.push({ point, stop });
    }
    this.#flights.push({ id: this.#idsIssued++, value, label: clip(labelOf(value), ENTRY.maxCells), start, route });
  }

  #locate({ key, shape, orElse }: Stop, now: number): Point | undefined {
    const endpoint = this.#endpointOf(key);
    return endpoint?.locate(shape, now) ?? (orElse === undefined ? undefined : endpoint?.locate(orElse, now));
  }

  #poseAt({ route, start, label }: Flight, now: number): Pose {
    const width = chipWidth(label);
    const leg = Math.max(0, Math.floor((now - start) / LEG_MS));
    const [from, to] = route.slice(leg, leg + 2).map((waypoint): Pose => {
      const { stop } = waypoint;
      waypoint.point = (stop && this.#locate(stop, now)) ?? waypoint.point;
      const { x, y } = waypoint.point;
      return {
        x: x - width / 2,
        y: y - ENTRY.height / 2,
        width,
        height: ENTRY.height,
        opacity: stop ? 1 : 0,
        squeeze: 0,
      };
    }) as [Pose, Pose];

    const t = progress(now, start + leg * LEG_MS, LEG_MS);
    const pose = blend(from, to, easeInOut(t));
    const lift = Math.min(ARC, Math.abs(to.x - from.x) / 4) * Math.sin(Math.PI * t);
    return { ...pose, y: pose.y - lift, opacity: Math.min(1, 3 * pose.opacity) };
  }
}
