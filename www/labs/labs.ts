// The frame around a lab: the other labs, and the styles that they share.

import { html, render } from "lit";
import { say } from "../strings/say.ts";
import controlStyles from "../ui/controls.css?inline";
import { chartStyles } from "../ui/line-chart.ts";
import { adopt } from "../ui/sheets.ts";
import theme from "../ui/theme.css?inline";
import labStyles from "./labs.css?inline";
import { ListOrStreamLab } from "./list-or-stream/lab.ts";
import { QueuesLab } from "./queues/lab.ts";
import { SizeLab } from "./size/lab.ts";

/** They live as long as the page, so that a tab leads back to what was set in its lab. */
const LABS = {
  queues: new QueuesLab(),
  "list-or-stream": new ListOrStreamLab(),
  size: new SizeLab(),
};

const NAMES = Object.keys(LABS) as (keyof typeof LABS)[];

/** Puts the lab that the address names before `sibling`, and gives back the way to remove it. */
export function openLab(sibling: HTMLElement): () => void {
  const asked = new URLSearchParams(location.hash.slice(1)).get("lab");
  const name = NAMES.find((name) => name === asked) ?? "queues";
  const title = say(`page-lab-${name}`);
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  adopt(root, theme + controlStyles + labStyles + chartStyles);
  const drawLink = (other: typeof name) => html`
    <a class="tab" href=${LABS[other].address()} aria-current=${other === name ? "page" : "false"}
      @click=${(event: Event) => other === name && event.preventDefault()}>${say(`page-lab-${other}`)}</a>`;
  const lab = LABS[name];
  render(
    html`
      <nav aria-label=${say("page-destination-labs")}>${NAMES.map(drawLink)}</nav>
      <main>
        <h1 class="spoken-only" tabindex="-1">${title}</h1>
        ${lab.element}
      </main>`,
    root,
  );
  const pageTitle = document.title;
  document.title = `${title} · listscope`;
  sibling.before(host);
  root.querySelector("h1")?.focus();
  lab.open();
  return () => {
    lab.stop();
    host.remove();
    document.title = pageTitle;
  };
}
