import { html, nothing, render } from "lit";
import { factOf } from "../frames/actions.ts";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { drawProse } from "../strings/draw.ts";
import { joined, plain, prose, say } from "../strings/say.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import type { ClientId, ClientView, Frame, LogLine } from "../wasm/listscope.js";
import { type ActionGroup, actionsOf, groupActions, onlyLooks } from "./action-group.ts";
import { drawCost } from "./cost.ts";
import styles from "./explain.css?inline";
import { type Explanation, explain } from "./explain.ts";

const DEPARTED_KEPT = 100;

interface Told extends Explanation {
  beat: number;
  /** The client that it says is blocked. */
  waiter: ClientId | undefined;
}

/**
 * Says what the latest command did, and why. Simulated clients get a word only while time stands still.
 * A command that only looks does not take away what was said of the change before it.
 */
export default class ExplanationPanel implements Panel {
  readonly element = createElement("div", "explanation card", { hidden: "" });
  readonly styles = styles;
  /** Stands apart, because a live region that appears together with its text is not read out. */
  readonly announcer = createElement("div", "spoken-only", { "aria-live": "polite" });
  #earlierClients: ClientView[] = [];
  #beat = 0;
  /** The latest change, and the latest look since. */
  #change: Told | undefined;
  #look: Told | undefined;
  #shown: Told | undefined;
  #unspoken: Told | undefined;
  /** The paste or the step that made the change is still playing, so its looks only show the result. */
  #isChangeTaught = false;
  #handsFocusOn = false;
  /** The last command seen ran inside an EXEC that had yet to end. */
  #isMidway = false;
  readonly #viewer: Viewer;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw(frame: Frame): void {
    const { activity, timeline } = frame;
    if (frame.lines.some(({ kind }) => kind === "reset")) this.#earlierClients = [];
    this.#follow(frame);
    const last = activity.actions.at(-1);
    if (last) this.#isMidway = last.nested && !timeline.inside;
    this.#earlierClients = this.#withDeparted(frame.clients).slice(0, frame.clients.length + DEPARTED_KEPT);
    this.#beat = timeline.beat;
    if (frame.playing === undefined) this.#isChangeTaught = false;
    if (this.#handsFocusOn) this.#focusTimeline();

    // Of a paste, only the last explanation is spoken.
    if (this.#unspoken && frame.playing === undefined) {
      render(html`${this.#unspoken.title}${say("separator-colon")}${plain(textOf(this.#unspoken))}`, this.announcer);
      this.#unspoken = undefined;
    }
  }

  #follow(frame: Frame): void {
    const { activity, lines, timeline } = frame;
    const hasJumped = activity.incomplete && timeline.speed === 0 && timeline.beat !== this.#beat;
    const clients = activity.actions.length > 0 ? this.#withDeparted(frame.clients) : [];
    const groups = groupsToTell(frame, clients);
    const tell = (group: ActionGroup): Told | undefined => {
      const explanation = explanationOf(group, frame, this.#isMidway);
      // Only the beat of the frame's last command is known.
      return (
        explanation && {
          ...explanation,
          hasSteps: explanation.hasSteps && group === groups.at(-1),
          beat: beatOf(frame),
          waiter: factOf(group.lead, "blocked") && group.lead.client,
        }
      );
    };
    const change = isStep(frame) ? groups.at(-1) : groups.findLast((group) => !onlyLooks(group));
    const since = groups.slice(change ? groups.indexOf(change) + 1 : 0);
    const latestLook = since.findLast(({ lead }) => lead.facts.length + lead.events.length > 0);
    const look = latestLook && tell(latestLook);

    const waiter = this.#change?.waiter;
    const hasWaiterLeft = waiter !== undefined && !frame.clients.some(({ id }) => id === waiter);

    if (change || hasJumped || hasWaiterLeft || hasFailed(lines) || lines.some(outdatesExplanation)) {
      this.#change = change && tell(change);
      // A fill only sets the scene.
      this.#isChangeTaught = change !== undefined && !factOf(change.lead, "filled");
    } else if (!look) return;
    this.#look = look;
    this.#show(this.#isChangeTaught ? (this.#change ?? look) : (look ?? this.#change));
  }

  /** A client may have left in the same frame in which it acted, and a step back may come upon its leaving. */
  #withDeparted(present: ClientView[]): ClientView[] {
    const ids = new Set(present.map(({ id }) => id));
    return [...present, ...this.#earlierClients.filter(({ id }) => !ids.has(id))];
  }

  /** Goes back to just before the beat, and on to the end of the first command inside it. */
  #stepInto(beat: number): void {
    this.#viewer.act((wasm) => {
      wasm.seekBeat(beat - 1);
      wasm.stepForward();
    });
    this.#handsFocusOn = true;
  }

  /** The next step is the one to take. The timeline may have had to open first. */
  #focusTimeline(): void {
    const forward = this.element.closest(".workbench")?.querySelector<HTMLElement>('[data-control="forward"]');
    forward?.focus();
    this.#handsFocusOn = !forward;
  }

  #show(told: Told | undefined): void {
    if (told !== this.#shown) this.#unspoken = told;
    this.#shown = told;
    this.element.style.setProperty("--height-so-far", `${this.element.offsetHeight}px`);
    this.element.hidden = !told;
    render(told ? this.#drawTold(told) : nothing, this.element);
    this.element.firstElementChild?.scrollTo(0, 0);
    if (!told) render(nothing, this.announcer);
  }

  #drawTold(told: Told) {
    const { title, cost, hasSteps, beat } = told;
    const other = told === this.#look ? this.#change : this.#look;
    return html`
      <div class="explanation-body" tabindex="0" role="group" aria-label=${title}>
        ${other ? drawAction(other.title, () => this.#show(other)) : nothing}
        ${hasSteps ? drawAction(say("explain-stepThrough"), () => this.#stepInto(beat)) : nothing}
        <b class="explanation-title" data-colon=${say("separator-colon").trimEnd()}>${title}</b>
        <p>${drawProse(textOf(told))}</p>
      </div>
      ${drawCost(cost)}`;
  }
}

const isTyped = (line: LogLine) => line.kind === "command";

/** While time stands still, whatever happens without being typed has been stepped to. */
const isStep = ({ timeline, lines }: Frame) => timeline.speed === 0 && !lines.some(isTyped);

function groupsToTell(frame: Frame, clients: ClientView[]): ActionGroup[] {
  const ignored = new Set(isStep(frame) ? [] : clients.filter(({ role }) => role === "simulated").map(({ id }) => id));
  return groupActions(frame.activity.actions).filter((group) =>
    actionsOf(group).some(({ client }) => client === undefined || !ignored.has(client)),
  );
}

/** That of the latest typed command. Simulated clients may have taken further beats in the same frame. */
function beatOf({ lines, timeline }: Frame): number {
  const before = lines.slice(0, Math.max(0, lines.findLastIndex(isTyped)));
  return before.findLast((line) => line.kind === "beat")?.beat ?? timeline.beat;
}

function explanationOf(group: ActionGroup, frame: Frame, wasMidway: boolean): Explanation | undefined {
  const { lines, activity, timeline } = frame;
  const failed = hasFailed(lines);
  // A refused command leaves no action, and so does one that came after the engine had stopped recording.
  const inputs = lines.filter((line) => isTyped(line) || line.kind === "directive").length;
  const mayBeEarlier = inputs > 1 && (failed || activity.actions.at(-1)?.moreFollowed);
  const isUnfinished = group.lead.nested && !timeline.inside;
  const hadEffect = actionsOf(group).some(({ events }) => events.length > 0);
  if (mayBeEarlier || isUnfinished || (failed && !hadEffect)) return undefined;

  const lacksStart = wasMidway && !!factOf(group.lead, "exec") && actionsOf(group)[0] === activity.actions[0];
  const explanation = explain(group, { lacksStart, failed });
  if (explanation.sentences.length > 0) return explanation;
  return isStep(frame) && !hadEffect ? { ...explanation, sentences: [prose("explain-noChange")] } : undefined;
}

/** After these, the explanation on show would seem to speak of something that it does not. */
function outdatesExplanation(line: LogLine): boolean {
  if (line.kind === "directive") return line.effect?.kind === "started";
  return ["refused", "reset", "replayed", "cleared"].includes(line.kind);
}

/** Whether the latest typed command was answered with an error. */
function hasFailed(lines: LogLine[]): boolean {
  const typed = lines.findLastIndex(isTyped);
  const outcome = typed < 0 ? undefined : lines.slice(typed).find((line) => line.kind === "reply");
  return outcome?.kind === "reply" && outcome.error !== undefined && !outcome.late;
}

const textOf = ({ sentences }: Told) => joined(sentences, say("separator-sentences"));
