// Shows a lab in place of the playground while the address ends in `#lab=…`. The labs load on first use.

import { html } from "lit";
import { notify } from "../share/notice.ts";
import { type LabName, strings } from "../strings/lab-names.ts";
import { drawSelect } from "../ui/dom.ts";

/** Out of sight, the playground's clock rests, so it is as it was left when the reader comes back. */
export function routeLabs(playground: HTMLElement): void {
  let leaveLab: (() => void) | undefined;
  const follow = async () => {
    const name = labInAddress();
    const labs = name && (await import("../labs/labs.ts").catch(() => undefined));
    if (name !== labInAddress()) return;
    const hasLeft = leaveLab && !name;
    leaveLab?.();
    leaveLab = name && labs?.openLab(name, playground);
    playground.hidden = leaveLab !== undefined;
    if (hasLeft) playground.querySelector<HTMLElement>(".labs-menu select")?.focus();
    if (name && !labs) notify(strings.loadFailed);
  };
  addEventListener("hashchange", follow);
  playground.hidden = labInAddress() !== undefined;
  void follow();
}

export function drawLabsMenu() {
  const select = { label: strings.menu, prompt: strings.choose, choices: Object.entries(strings.titles) };
  return html`
    <div slot="brand" class="button menu page-menu labs-menu">
      <span class="chevron" aria-hidden="true">${strings.menu}</span>
      ${drawSelect(select, (name) => location.assign(`#lab=${name}`))}
    </div>`;
}

function labInAddress(): LabName | undefined {
  const name = /^#lab=(.+)$/.exec(location.hash)?.[1] ?? "";
  return Object.hasOwn(strings.titles, name) ? (name as LabName) : undefined;
}
