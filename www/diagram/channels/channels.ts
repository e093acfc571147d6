// A card for each channel or pattern that has subscribers, and for a channel whose message nobody heard.

import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { labelOf } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import { createElement } from "../../ui/dom.ts";
import type { ChannelView, ClientId, Frame, WasmEngine } from "../../wasm/listscope.js";
import type { Wish } from "../board/arrangement.ts";
import type { BoardCard } from "../board/board.ts";
import { drawName } from "../draw/card.ts";
import { visible } from "../layout/text.ts";
import type { Moment } from "../picture.ts";
import { channelId, Deliveries, type Delivery } from "./deliveries.ts";

const MOST = { subscribed: 8, unheard: 3 };
const FLIGHT_MS = 550;

/** With room for one or two subscribers side by side. */
const wishFor = (width: number): Wish => ({ width, height: 64, fixedHeight: 76, stretches: true });
const WISHES = { few: wishFor(250), many: wishFor(560) };
const FEW_SUBSCRIBERS = 2;

interface ChannelCard extends BoardCard {
  view: ChannelView;
}

export class Channels {
  /** How many channels have subscribers but no card. */
  #unlisted = 0;
  readonly #wasm: WasmEngine;
  readonly #deliveries = new Deliveries();
  #cards = new Map<string, ChannelCard>();

  constructor(wasm: WasmEngine) {
    this.#wasm = wasm;
  }

  get cards(): ChannelCard[] {
    return [...this.#cards.values()];
  }

  draw({ activity, clients, lines }: Frame, moment: Moment): void {
    const isTyped = lines.some((line) => line.kind === "command");
    if (isTyped) this.#deliveries.dropUnheard();
    if (activity.incomplete || lines.some(({ kind }) => kind === "reset")) this.#deliveries.clear();
    for (const action of activity.actions) this.#deliveries.follow(action);

    const hasSubscribers = clients.some(({ subscriptions }) => subscriptions > 0);
    const { total, channels } = hasSubscribers ? this.#wasm.channels(MOST.subscribed) : { total: 0, channels: [] };
    const unheard = this.#deliveries.unheard.slice(-MOST.unheard);
    const views = [
      ...channels,
      ...unheard.map(({ kind, name }) => ({ kind, name, subscribers: [], subscriberCount: 0 })),
    ];
    this.#unlisted = total - channels.length;
    this.#cards = new Map(views.map((view) => [channelId(view), this.#cardFor(view)]));
    for (const [id, { view, element }] of this.#cards)
      render(drawCard(view, this.#deliveries.get(id), moment), element);
  }

  drawUnlisted() {
    const count = this.#unlisted;
    return count > 0 ? html`<p class="channels-more dim">${say("channel-moreChannels", { count })}</p>` : nothing;
  }

  /** Shows the frame's news, once the cards have their places. Returns those that a person's command was about. */
  animate({ activity: { actions }, clients }: Frame, { reducedMotion }: Moment): HTMLElement[] {
    const isConsole = (id: ClientId | undefined) =>
      clients.some((client) => client.id === id && client.role === "console");
    return this.cards.flatMap(({ view, element }) => {
      const delivery = this.#deliveries.get(channelId(view));
      const sent = delivery && actions.includes(delivery.action) ? delivery.action : undefined;
      const joined = actions.find(({ facts }) =>
        facts.some((fact) => fact.kind === "subscribed" && fact.channel === view.name),
      );
      if (sent && !reducedMotion) fly(element);
      return [sent, joined].some((action) => action && isConsole(action.client)) ? element : [];
    });
  }

  #cardFor(view: ChannelView): ChannelCard {
    const label = say("channel-label", { kind: view.kind, name: view.name });
    const card = this.#cards.get(channelId(view)) ?? {
      element: createElement("div", "channel-card card", { role: "group", "aria-label": label }),
      wish: WISHES.few,
    };
    // It keeps the room that it has once needed.
    return Object.assign(card, { view, wish: view.subscriberCount > FEW_SUBSCRIBERS ? WISHES.many : card.wish });
  }
}

/** Each copy of the message comes from the channel's name. One that is still on its way is left to land. */
function fly(card: HTMLElement): void {
  const source = card.querySelector(".key-name")?.getBoundingClientRect();
  if (!source || card.querySelector("ul")?.getAnimations({ subtree: true }).length) return;
  for (const copy of card.querySelectorAll(".channel-message")) {
    const { x, y } = copy.getBoundingClientRect();
    const start = { translate: `${source.x - x}px ${source.y - y}px`, offset: 0 };
    copy.animate([start], { duration: FLIGHT_MS, easing: "ease-in-out" });
  }
}

function drawCard(view: ChannelView, delivery: Delivery | undefined, { nameOf }: Moment) {
  const { kind, name, subscribers, subscriberCount } = view;
  const { client, command = "" } = delivery?.action ?? {};
  const message =
    delivery &&
    html`<code class="channel-message clipped" title=${delivery.message.text}>${visible(labelOf(delivery.message))}</code>`;
  const drawSubscriber = (id: ClientId) => html`
    <li>
      <b class="clipped">${nameOf(id)}</b>
      <span class="row dim">${message && !delivery?.latecomers.has(id) ? html`${say("channel-got")} ${message}` : say("channel-listening")}</span>
    </li>`;
  const unlisted = subscriberCount - subscribers.length;
  return html`
    <div class="key-heading row dim">
      ${drawName(name)}
      <span class="key-badge badge">${say("channel-kind", { kind })}</span>
      <span class="key-facts clipped">${say("channel-facts", { count: subscriberCount })}</span>
      <span class="key-command clipped" aria-hidden="true">${client === undefined ? nothing : `${nameOf(client)}> ${command}`}</span>
    </div>
    <ul class="row wraps">
      ${repeat(subscribers, String, drawSubscriber)}
      ${subscriberCount === 0 ? html`<li class="unheard"><b>${say("channel-nobody")}</b><span class="row">${message}</span></li>` : nothing}
      ${unlisted > 0 ? html`<li class="unlisted dim">${say("channel-moreSubscribers", { count: unlisted })}</li>` : nothing}
    </ul>`;
}
