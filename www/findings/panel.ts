import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { latestFindings } from "../frames/findings.ts";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { drawProse } from "../strings/draw.ts";
import { plain, say } from "../strings/say.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import {
  type Finding,
  type FindingsReport,
  type Frame,
  keyId,
  type QueueView,
  type Sighting,
} from "../wasm/listscope.js";
import styles from "./findings.css?inline";
import { busiest, figures, inWords, keyName, loggedInWords, MOST_SHOWN } from "./sentences.ts";

const drawMore = ({ length }: unknown[]) =>
  length > MOST_SHOWN ? html`<p class="dim">${say("findings-more", { count: length - MOST_SHOWN })}</p>` : nothing;

/** A finding keeps its place, and so the focus, while its counts change. */
function identify(finding: Finding): string {
  const name = finding.kind === "patternOnlyGrows" ? finding.pattern : finding.latest.key;
  return [finding.kind, "from" in finding && finding.from, finding.latest.database, name].join();
}

/** Where the clients lose jobs or waste work, and how their queues are doing. */
export default class FindingsPanel implements Panel {
  readonly element = createElement("section", "findings", { "aria-label": say("findings-title"), tabindex: "0" });
  readonly styles = styles;
  readonly #viewer: Viewer;
  #firstBeat = 0;
  #drawn: FindingsReport | undefined;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw(frame: Frame): void {
    const { timeline } = frame;
    this.#firstBeat = timeline.firstBeat;
    const report = latestFindings(this.#viewer, frame);
    if (!report || report === this.#drawn) return;
    this.#drawn = report;
    const { findings, queues, unsearched, isFromLog } = report;
    render(
      html`
        <header>
          <h2>${say("findings-title")}</h2>
          <p class="dim" ?data-past=${timeline.rewound}>${say(timeline.rewound ? "findings-sourceRewound" : "findings-source")}</p>
        </header>
        ${isFromLog ? html`<p class="dim">${say("findings-log-note")}</p>` : nothing}
        ${findings.length === 0 ? html`<p>${say(isFromLog ? "findings-log-none" : "findings-none")}</p>` : nothing}
        ${repeat(findings.slice(0, MOST_SHOWN), identify, (finding) => this.#drawFinding(finding, isFromLog))}
        ${drawMore(findings)}
        ${unsearched > 0 ? html`<p>${say("findings-unsearched", { count: unsearched })}</p>` : nothing}
        ${queues.length > 0 ? this.#drawQueues(queues) : nothing}`,
      this.element,
    );
  }

  #drawFinding(finding: Finding, isFromLog: boolean) {
    const { title, counts, remedy } = (isFromLog ? loggedInWords : inWords)(finding);
    const label = say("findings-showLabel", { title: plain(title) });
    return html`
      <article data-finding=${finding.kind}>
        <h3>${drawProse(title)}</h3>
        <p>${drawProse(counts)} ${drawAction(say("findings-show"), () => this.#show(finding.latest), label)}</p>
        <p class="dim">${drawProse(remedy)}</p>
      </article>`;
  }

  #drawQueues(queues: QueueView[]) {
    const drawFigure = ([name, value]: [string, string]) =>
      html`<div><dt class="dim">${name}</dt><dd>${value}</dd></div>`;
    const drawQueue = (queue: QueueView) => html`
      <article data-queue=${queue.key}>
        <h3><button type="button" class="action" @click=${() => this.#viewer.show(keyId(queue.database, queue.key))}>${drawProse(keyName(queue))}</button></h3>
        <dl>${figures(queue, [queue.rateIn, queue.rateOut]).map(drawFigure)}</dl>
      </article>`;
    return html`
      <header>
        <h2>${say("findings-queues")}</h2>
        <p class="dim">${say("findings-queues-note")}</p>
      </header>
      ${busiest(queues).map(drawQueue)}
      ${drawMore(queues)}`;
  }

  #show({ database, key, beat }: Sighting): void {
    // History may have lost that moment, or have begun after it.
    if (beat >= this.#firstBeat) this.#viewer.act((wasm) => wasm.seekBeat(beat));
    this.#viewer.show(keyId(database, key));
  }
}
