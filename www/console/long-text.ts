import { html, nothing, render } from "lit";
import { drawAction } from "../element/dom.ts";
import { strings } from "../strings/console.ts";

/** As much as is laid out at one go. LRANGE can print millions of lines. */
const PORTION = 20_000;

/** Text of any length: a long one shows its start, and a button for the next portion. */
export function drawLongText(text: string) {
  if (text.length <= PORTION) return text;
  const element = document.createElement("span");
  const showFrom = (start: number) => {
    const end = portionEnd(text, start);
    const rest = text.slice(end);
    render(html`${text.slice(0, end)}${rest ? drawMore(rest, () => showFrom(end)) : nothing}`, element);
  };
  showFrom(0);
  return element;
}

/** Ends a portion with a whole line, if one ends in it. */
function portionEnd(text: string, start: number): number {
  const limit = start + PORTION;
  const lineEnd = text.lastIndexOf("\n", limit);
  return limit < text.length && lineEnd > start ? lineEnd : limit;
}

function drawMore(rest: string, showMore: () => void) {
  const lines = rest.startsWith("\n") ? countLineBreaks(rest) : 0;
  const left = lines > 0 ? strings.log.linesLeft(lines) : strings.log.charactersLeft(rest.length);
  return html`<div class="dim">${left} ${drawAction(strings.log.showMore, showMore)}</div>`;
}

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** How many characters of `text` are laid out at first. */
export const shownLength = (text: string) => Math.min(text.length, PORTION);
