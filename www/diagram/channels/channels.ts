// A card for each channel or pattern that has subscribers, and for a channel whose message nobody heard.

import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { say } from "../../strings/say.ts";
import { createElement } from "../../ui/dom.ts";
import { reveal } from "../../ui/reveal.ts";
import type { ChannelView, ClientId, Frame, WasmEngine } from "../../wasm/listscope.js";
import { visible } from "../layout/text.ts";
import type { Moment } from "../picture.ts";
import { channelId, Deliveries, type Delivery } from "./deliveries.ts";

const MOST = { subscribed: 8, unheard: 3 };
const FLIGHT_MS = 550;

export class Channels {
  readonly element = createElement("div", "diagram-channels");
  readonly #wasm: WasmEngine;
  readonly #deliveries = new Deliveries();
  #views: ChannelView[] = [];

  constructor(wasm: WasmEngine) {
    this.#wasm = wasm;
  }

  get isEmpty(): boolean {
    return this.#views.length === 0;
  }

  draw({ activity, clients, lines }: Frame, moment: Moment): void {
    const isTyped = lines.some((line) => line.kind === "command" && !line.simulated);
    if (isTyped) this.#deliveries.dropUnheard();
    if (activity.incomplete || lines.some(({ kind }) => kind === "reset")) this.#deliveries.clear();
    for (const action of activity.actions) this.#deliveries.follow(action);

    const hasSubscribers = clients.some(({ subscriptions }) => subscriptions > 0);
    const { total, channels } = hasSubscribers ? this.#wasm.channels(MOST.subscribed) : { total: 0, channels: [] };
    const unheard = this.#deliveries.unheard.slice(-MOST.unheard);
    this.#views = [
      ...channels,
      ...unheard.map(({ kind, name }) => ({ kind, name, subscribers: [], subscriberCount: 0 })),
    ];
    render(
      html`
        ${repeat(this.#views, channelId, (view) => drawCard(view, this.#deliveries.get(channelId(view)), moment))}
        ${total > channels.length ? html`<p class="channels-more dim">${say("channel-moreChannels", { count: total - channels.length })}</p>` : nothing}`,
      this.element,
    );
  }

  /** Shows the frame's news, once the cards have their places in the page. */
  animate({ activity: { actions }, clients }: Frame, { reducedMotion }: Moment): void {
    const isConsole = (id: ClientId | undefined) =>
      clients.some((client) => client.id === id && client.role === "console");
    const cards = this.element.querySelectorAll<HTMLElement>(".channel-card");
    for (const [place, view] of this.#views.entries()) {
      const [card, delivery] = [cards[place], this.#deliveries.get(channelId(view))];
      if (!card) continue;
      const sent = delivery && actions.includes(delivery.action) ? delivery.action : undefined;
      const joined = actions.find(({ facts }) =>
        facts.some((fact) => fact.kind === "subscribed" && fact.channel === view.name),
      );
      if (sent && !reducedMotion) fly(card);
      if ([sent, joined].some((action) => action && isConsole(action.client))) reveal(card, 0);
    }
  }
}

/** Each copy of the message comes from the channel's name. One that is still on its way is left to land. */
function fly(card: HTMLElement): void {
  const source = card.querySelector(".key-name")?.getBoundingClientRect();
  if (!source || card.getAnimations({ subtree: true }).length > 0) return;
  for (const copy of card.querySelectorAll(".channel-message")) {
    const { x, y } = copy.getBoundingClientRect();
    const start = { translate: `${source.x - x}px ${source.y - y}px`, offset: 0 };
    copy.animate([start], { duration: FLIGHT_MS, easing: "ease-in-out" });
  }
}

function drawCard(view: ChannelView, delivery: Delivery | undefined, { nameOf }: Moment) {
  const { kind, name, subscribers, subscriberCount } = view;
  const { client, command = "" } = delivery?.action ?? {};
  const text = delivery?.message.text;
  const message =
    text !== undefined && html`<code class="channel-message clipped" title=${text}>${visible(text)}</code>`;
  const drawSubscriber = (id: ClientId) => html`
    <li>
      <b class="clipped">${nameOf(id)}</b>
      <span class="row dim">${message && !delivery?.latecomers.has(id) ? html`${say("channel-got")} ${message}` : say("channel-listening")}</span>
    </li>`;
  const unlisted = subscriberCount - subscribers.length;
  return html`
    <div class="channel-card card" role="group" aria-label=${say("channel-label", { kind, name })}>
      <div class="key-heading row wraps dim">
        <span class="key-name clipped" title=${name}>${visible(name)}</span>
        <span class="key-badge badge">${say("channel-kind", { kind })}</span>
        <span class="clipped">${say("channel-facts", { count: subscriberCount })}</span>
        <span class="key-command clipped" aria-hidden="true">${client === undefined ? nothing : `${nameOf(client)}> ${command}`}</span>
      </div>
      <ul class="row wraps">
        ${repeat(subscribers, String, drawSubscriber)}
        ${subscriberCount === 0 ? html`<li class="unheard"><b>${say("channel-nobody")}</b><span class="row">${message}</span></li>` : nothing}
        ${unlisted > 0 ? html`<li class="unlisted dim">${say("channel-moreSubscribers", { count: unlisted })}</li>` : nothing}
      </ul>
    </div>`;
}
