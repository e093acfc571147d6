// The header that all destinations share.

import { html, nothing, render } from "lit";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import icon from "../ui/icon.svg";
import { ADDRESSES, type Destination, destinationOf } from "./destinations.ts";
import { drawLanguageSwitch } from "./language.ts";

/** The content of a `<header class="page-header row">`. */
export function drawHeader(middle: unknown, end: unknown) {
  return html`
    <span class="brand row"><img src=${icon} alt="" width="24" height="24" /><b>listscope</b></span>
    ${middle}
    <div class="header-end row">${end}${drawLanguageSwitch()}</div>`;
}

/** The links to the destinations, which follow the address. `lessonCount` stands in the first. */
export function createNavigation(lessonCount: unknown): HTMLElement {
  const navigation = createElement("nav", "", { "aria-label": say("page-destinations") });
  const drawLink = (destination: Destination, note?: unknown) => html`
    <a class="tab row" href=${ADDRESSES[destination]} aria-current=${destination === destinationOf(location.hash) ? "page" : nothing}>
      ${say(`page-destination-${destination}`)} ${note}
    </a>`;
  const draw = () =>
    render(
      [drawLink("lessons", html`<small>${lessonCount}</small>`), drawLink("playground"), drawLink("labs")],
      navigation,
    );
  addEventListener("hashchange", draw);
  // A lesson that is left or gone on from changes the address without that event.
  addEventListener("listscope-lesson", draw);
  draw();
  return navigation;
}
