// The frame around a lab: the way back, the other labs, and the styles that they share.

import { html, render } from "lit";
import { type LabName, strings as names } from "../strings/lab-names.ts";
import { strings } from "../strings/labs.ts";
import controlStyles from "../ui/controls.css?inline";
import icon from "../ui/icon.svg";
import { chartStyles } from "../ui/line-chart.ts";
import { adopt } from "../ui/sheets.ts";
import theme from "../ui/theme.css?inline";
import type { Lab } from "./lab.ts";
import labStyles from "./labs.css?inline";
import { ListOrStreamLab } from "./list-or-stream/lab.ts";
import { QueuesLab } from "./queues/lab.ts";
import { SizeLab } from "./size/lab.ts";

/** They live as long as the page, so that what was set in one is still there on the next visit. */
const LABS: Record<LabName, Lab> = {
  queues: new QueuesLab(),
  "list-or-stream": new ListOrStreamLab(),
  size: new SizeLab(),
};

/** Puts a lab before `sibling`, and gives back the way to remove it. */
export function openLab(name: LabName, sibling: HTMLElement): () => void {
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  adopt(root, theme + controlStyles + labStyles + chartStyles);
  const drawLink = ([other, title]: [string, string]) =>
    html`<a class="tab" href="#lab=${other}" aria-current=${other === name ? "page" : "false"}>${title}</a>`;
  const lab = LABS[name];
  render(
    html`
      <header class="row">
        <span class="brand row"><img src=${icon} alt="" width="24" height="24" /><b>listscope</b></span>
        <nav aria-label=${names.menu}>${Object.entries(names.titles).map(drawLink)}</nav>
        <a class="button" href="#">${strings.back}</a>
      </header>
      <main>
        <h1 tabindex="-1">${names.titles[name]}</h1>
        ${lab.element}
      </main>`,
    root,
  );
  const pageTitle = document.title;
  document.title = `${names.titles[name]} · listscope`;
  sibling.before(host);
  root.querySelector("h1")?.focus();
  lab.start();
  return () => {
    lab.stop();
    host.remove();
    document.title = pageTitle;
  };
}
