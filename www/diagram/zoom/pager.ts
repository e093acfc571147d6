import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { strings } from "../../strings/diagram.ts";
import { drawPager } from "../../ui/dom.ts";
import type { Picture } from "../picture.ts";

/** Moves through a table that is too long for its picture. */
export function drawTablePager({ entries: shown, length }: Picture, index: number, goTo: (index: number) => void) {
  if (shown.length >= length) return nothing;
  const words = strings.table;
  const first = shown[0]?.index ?? 0;
  const end = first + shown.length;
  return html`
    <div class="table-pager row dim">
      ${drawPager("‹", words.previous, first > 0, () => goTo(first - 1))}
      <input type="range" max=${length - 1} .value=${live(String(index))} aria-label=${words.slider} aria-valuetext=${words.at(index + 1, length)}
        @input=${({ target }: { target: HTMLInputElement }) => goTo(target.valueAsNumber)} />
      ${drawPager("›", words.next, end < length, () => goTo(end))}
      <small>${words.shown(shown.length, length)}</small>
    </div>`;
}
