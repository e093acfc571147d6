import { html, nothing, render, unsafeCSS } from "lit";
import { createElement } from "../element/dom.ts";
import type { Panel } from "../element/workbench.ts";
import { strings } from "../strings/explain.ts";
import { joined, type Prose } from "../strings/prose.ts";
import type { ClientView, Frame, Line } from "../wasm/listscope.js";
import styles from "./explain.css?inline";
import { type Explanation, explain } from "./explain.ts";
import { drawMeter } from "./meter.ts";
import { actionsOf, type Story, storiesOf } from "./story.ts";

export const explanationStyles = unsafeCSS(styles);

/** A frame is also incomplete after a jump in time. Only an action this long can have been cut short itself. */
const LONG_ACTION = 1000;

/** Says what the latest command did, and why. Simulated clients get a word only while time stands still. */
export class ExplanationPanel implements Panel {
  readonly element = createElement("details", "explanation", { open: "", hidden: "" });
  /** Stands apart, because a live region that appears together with its text is not read out. */
  readonly announcer = createElement("div", "spoken-only", { "aria-live": "polite" });
  #earlierClients: ClientView[] = [];
  #beat = 0;
  #unspoken: Explanation | undefined;

  draw(frame: Frame): void {
    const { activity, lines, timeline } = frame;
    const hasJumped = activity.incomplete && timeline.speed === 0 && timeline.beat !== this.#beat;
    const clients = activity.actions.length > 0 ? this.#withDeparted(frame.clients) : [];
    const story = latestStory(frame, clients);
    if (story || hasJumped || lines.some(outdatesExplanation))
      this.#show(story && explanationOf(story, frame, clients));
    this.#earlierClients = frame.clients;
    this.#beat = timeline.beat;

    // Of a paste, only the last explanation is spoken.
    if (this.#unspoken && frame.playing === undefined) {
      render(html`${this.#unspoken.title}: ${drawSentences(this.#unspoken.sentences, String)}`, this.announcer);
      this.#unspoken = undefined;
    }
  }

  /** A client may have left in the same frame in which it acted. */
  #withDeparted(present: ClientView[]): ClientView[] {
    const ids = new Set(present.map(({ id }) => id));
    const departed = this.#earlierClients.filter(({ id }) => !ids.has(id));
    return [...present, ...departed.map((client) => ({ ...client, waitingOn: [] }))];
  }

  #show(explanation: Explanation | undefined): void {
    this.element.hidden = !explanation;
    this.#unspoken = explanation;
    render(explanation ? drawExplanation(explanation) : nothing, this.element);
    this.element.scrollTop = 0;
    if (!explanation) render(nothing, this.announcer);
  }
}

const isTyped = (line: Line) => line.kind === "command" && !line.simulated;

/** While time stands still, whatever happens without being typed has been stepped to. */
const isStep = ({ timeline, lines }: Frame) => timeline.speed === 0 && !lines.some(isTyped);

function latestStory(frame: Frame, clients: ClientView[]): Story | undefined {
  const ignored = new Set(isStep(frame) ? [] : clients.filter(({ role }) => role === "simulated").map(({ id }) => id));
  const story = storiesOf(frame.activity.actions).findLast((story) =>
    actionsOf(story).some(({ client }) => client === undefined || !ignored.has(client)),
  );
  const typed = frame.lines.findLast(isTyped);
  return story && (!typed || isOutcomeOf(typed, story, frame.lines)) ? story : undefined;
}

function explanationOf(story: Story, frame: Frame, clients: ClientView[]): Explanation | undefined {
  const isCut = frame.activity.incomplete && actionsOf(story).flatMap(({ events }) => events).length >= LONG_ACTION;
  const explanation = explain(story, clients, isCut);
  if (explanation.sentences.length > 0) return explanation;
  return isStep(frame) ? { ...explanation, sentences: [strings.noChange] } : undefined;
}

/** After these, the explanation on show would seem to speak of something that it does not. */
function outdatesExplanation(line: Line): boolean {
  return isTyped(line) || ["refused", "reset", "replayed", "cleared"].includes(line.kind);
}

/** A command that was refused may leave no action, and must not be explained by the one before it. */
function isOutcomeOf(command: Line, { lead }: Story, lines: Line[]): boolean {
  const outcome = lines.slice(lines.indexOf(command)).find((line) => line.kind === "reply" && !line.simulated);
  if (outcome?.kind !== "reply" || !outcome.error || outcome.late) return true;
  const isSame = command.kind === "command" && command.text.toUpperCase().startsWith(lead.command);
  return isSame && lead.events.length > 0;
}

function drawExplanation({ title, sentences, cost }: Explanation) {
  return html`
    <summary>${title}</summary>
    <div class="explanation-body">
      <p>${drawSentences(sentences, (text) => html`<code>${text}</code>`)}</p>
      ${drawMeter(cost)}
    </div>`;
}

function drawSentences(sentences: Prose[], drawCode: (text: string) => unknown) {
  return joined(sentences, " ").map((part) => (typeof part === "string" ? part : drawCode(part.code)));
}
