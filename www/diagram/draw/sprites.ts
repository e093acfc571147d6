// Draws sprites as SVG groups, one for each id for as long as it lives.

import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Time } from "../../wasm/listscope.js";
import type { Emphasis } from "../follow/highlights.ts";
import { type Shape, typeOf } from "../layout/shapes.ts";
import type { FlightSprite } from "../motion/flights.ts";
import type { Pose } from "../motion/pose.ts";
import type { Mark } from "../motion/trail.ts";
import type { Sprite } from "../motion/transitions.ts";
import { drawChip, drawEntry, drawFold, drawLink, drawNode, drawNote } from "./chain.ts";
import { drawWaiter } from "./waiter.ts";

/** What sets a shape apart at this moment. */
interface Look {
  emphasis: Emphasis | undefined;
  mark: Mark | undefined;
  chosen: boolean;
  pointed: boolean;
}

/** From back to front. */
const LAYERS: Shape["kind"][] = ["slot", "link", "node", "fold", "label", "part", "note", "waiter", "entry"];

const translation = ({ x, y }: Pose) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

function drawShape(shape: Shape, pose: Pose, clock: Time) {
  switch (shape.kind) {
    case "node":
      return drawNode(shape, pose);
    case "entry":
      return shape.draw?.(pose) ?? drawEntry(shape, pose);
    case "fold":
      return drawFold(shape, pose);
    case "link":
      return drawLink(shape, pose);
    case "note":
      return drawNote(shape, pose);
    case "waiter":
      return drawWaiter(shape, pose, clock);
    case "part":
      return shape.draw(pose, clock);
    case "label":
      return svg`<text y="-10" text-anchor=${shape.anchor}>${shape.text}</text>`;
    case "slot":
      return svg`
        <rect class="outline" width=${pose.width} height=${pose.height} rx="10" />
        <text class="caption centred" x=${pose.width / 2} y=${pose.height / 2}>${shape.text}</text>`;
  }
}

export function drawSprites(sprites: Sprite[], lookOf: (id: string) => Look, clock: Time) {
  const layered = sprites.toSorted((a, b) => LAYERS.indexOf(a.shape.kind) - LAYERS.indexOf(b.shape.kind));
  return repeat(
    layered,
    ({ shape }) => shape.id,
    ({ shape, pose, leaving }) => {
      const { variant, index, count } = shape;
      const { emphasis, mark, chosen, pointed } = lookOf(shape.id);
      const isCompressed = "node" in shape && shape.node.compressedSize !== undefined;
      return svg`
        <g data-shape=${shape.kind} data-variant=${variant ?? nothing} data-index=${index ?? nothing}
          data-count=${count ?? nothing} data-emphasis=${emphasis ?? nothing} ?data-leaving=${leaving}
          data-id=${shape.id} data-mark=${mark ?? nothing} ?data-chosen=${chosen} ?data-pointed=${pointed}
          ?data-compressed=${isCompressed}
          transform=${translation(pose)} opacity=${pose.opacity.toFixed(2)}>${drawShape(shape, pose, clock)}</g>`;
    },
  );
}

export function drawFlights(flights: FlightSprite[]) {
  return repeat(
    flights,
    ({ id }) => id,
    ({ value, label, pose }) => svg`
      <g data-shape="flight" data-variant=${typeOf(value)} data-emphasis="fresh" transform=${translation(pose)}
        opacity=${pose.opacity.toFixed(2)}>${drawChip(value, label, pose)}</g>`,
  );
}
