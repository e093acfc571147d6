import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "../../strings/say.ts";
import { drawPager } from "../../ui/dom.ts";
import type { Picture } from "../picture.ts";

/** Moves through a table that is too long for its picture. */
export function drawTablePager({ entries: shown, length }: Picture, index: number, goTo: (index: number) => void) {
  if (shown.length >= length) return nothing;
  const first = shown[0]?.index ?? 0;
  const end = first + shown.length;
  return html`
    <div class="table-pager row dim">
      ${drawPager("‹", say("diagram-table-previous"), first > 0, () => goTo(first - 1))}
      <input type="range" max=${length - 1} .value=${live(String(index))} aria-label=${say("diagram-table-slider")} aria-valuetext=${say("diagram-table-at", { row: index + 1, total: length })}
        @input=${({ target }: { target: HTMLInputElement }) => goTo(target.valueAsNumber)} />
      ${drawPager("›", say("diagram-table-next"), end < length, () => goTo(end))}
      <small>${say("diagram-table-shown", { count: shown.length, total: length })}</small>
    </div>`;
}
