// The animated diagram: a card for each key, and the elements that fly between them.
//
// follow/ reads the engine's events, layout/ turns its views into shapes, motion/ moves those, and draw/ renders them.

import { html, nothing, render, unsafeCSS } from "lit";
import type { ClientId, ClientView, Core, Event, Frame } from "../wasm/listscope.js";
import type { Card } from "./card.ts";
import cardStyles from "./cards.css?inline";
import { Deck } from "./deck.ts";
import { drawEmptyState, drawUnshown } from "./draw/card.ts";
import { drawFlights } from "./draw/scene.ts";
import { followActions } from "./follow/journeys.ts";
import { touchesOf } from "./follow/touches.ts";
import { type FlightSprite, Flights } from "./motion/flights.ts";
import type { Moment } from "./picture.ts";
import { reveal } from "./reveal.ts";
import shapeStyles from "./shapes.css?inline";

export const diagramStyles = unsafeCSS(cardStyles + shapeStyles);

const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Diagram {
  readonly #root = document.createElement("div");
  readonly #invalidate: () => void;
  readonly #deck: Deck;
  readonly #flights = new Flights((key) => this.#deck.get(key)?.picture);
  readonly #resizes: ResizeObserver;
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #width = 0;
  #keysMayHaveChanged = true;
  /** What can change every card with no event that names a key: who is blocked, and the settings. */
  #circumstances = "";

  constructor(container: HTMLElement, core: Core, invalidate: () => void) {
    this.#invalidate = invalidate;
    this.#deck = new Deck(core, invalidate);
    this.#root.className = "diagram";
    this.#render([]);
    container.append(this.#root);
    this.#resizes = new ResizeObserver(() => this.#resized());
    this.#resizes.observe(this.#root);
  }

  /** Returns whether it wants another frame at once. For anything later, it calls `invalidate`. */
  draw(frame: Frame): boolean {
    let clients: Map<ClientId, ClientView> | undefined;
    const clientOf = (id: ClientId) => {
      clients ??= new Map(frame.clients.map((client) => [client.id, client]));
      return clients.get(id);
    };
    const nameOf = (id: ClientId) => clientOf(id)?.name || `#${id}`;
    const moment: Moment = { now: performance.now(), clock: frame.now, reducedMotion: reducedMotion(), nameOf };
    const { now } = moment;

    if (frame.lines.some(({ kind }) => kind === "reset")) this.#reset();
    const typed = this.#takeNews(frame, clientOf, now);
    this.#follow(frame, moment);

    const dropped = this.#deck.dropVanished(now, !moment.reducedMotion);
    if (dropped || this.#keysMayHaveChanged) this.#deck.fill(now);
    this.#keysMayHaveChanged = false;

    const moving = this.#deck.cards.filter((card) => card.draw(moment));
    const flights = this.#flights.sprites(now);
    this.#render(flights);
    if (typed) {
      const growth = typed.picture.element.hidden ? 0 : typed.picture.height - typed.picture.element.offsetHeight;
      reveal(typed.element, growth, moment.reducedMotion ? "instant" : "smooth");
    }
    this.#setAlarm(now);
    return moving.length > 0 || flights.length > 0;
  }

  dispose(): void {
    clearTimeout(this.#alarm);
    this.#resizes.disconnect();
    this.#deck.dispose();
    this.#root.remove();
  }

  /** Tells each card whether it has news. Returns the card that a typed command touched last. */
  #takeNews(frame: Frame, clientOf: (id: ClientId) => ClientView | undefined, now: number): Card | undefined {
    const { actions, incomplete } = frame.activity;
    const happened = (test: (event: Event) => boolean) => actions.some(({ events }) => events.some(test));
    const flushed = happened(({ kind }) => kind === "flushed");
    const blocked = frame.clients.filter(({ waitingOn }) => waitingOn.length > 0).map(({ id }) => id);
    const circumstances = `${blocked} ${frame.settings.fill}`;

    let typed: Card | undefined;
    for (const [key, touch] of touchesOf(actions, clientOf)) {
      const card = this.#deck.admit(key, touch.typed, now);
      card?.touch(touch, now);
      if (touch.typed) typed = card ?? typed;
    }

    const affectsAll = incomplete || flushed || circumstances !== this.#circumstances;
    for (const card of affectsAll ? this.#deck.cards : []) {
      if (incomplete) card.loseTrack();
      if (flushed) card.picture.history.clear();
      card.refresh(now);
    }
    this.#circumstances = circumstances;
    this.#keysMayHaveChanged ||= affectsAll || happened(({ kind }) => kind !== "list");
    return typed;
  }

  #follow({ activity }: Frame, { now, nameOf, reducedMotion }: Moment): void {
    const journeys = followActions(activity.actions, {
      now,
      nameOf,
      followerOf: (key) => {
        const card = this.#deck.get(key);
        return card?.isFollowing ? card.picture : undefined;
      },
    });
    if (!reducedMotion) this.#flights.launch(journeys, now);
  }

  #render(flights: FlightSprite[]): void {
    const { cards, unshown, element } = this.#deck;
    render(
      html`
        ${element}
        ${cards.length === 0 ? drawEmptyState() : nothing}
        ${unshown > 0 ? drawUnshown(unshown, this.#showMore) : nothing}
        <svg class="diagram-sky" aria-hidden="true">${drawFlights(flights)}</svg>`,
      this.#root,
    );
  }

  readonly #showMore = () => {
    this.#deck.showMore();
    this.#keysMayHaveChanged = true;
    this.#invalidate();
  };

  #reset(): void {
    this.#deck.clear();
    this.#flights.clear();
    this.#keysMayHaveChanged = true;
  }

  #resized(): void {
    if (this.#root.clientWidth === this.#width) return;
    this.#width = this.#root.clientWidth;
    for (const card of this.#deck.cards) card.loseTrack();
    this.#invalidate();
  }

  #setAlarm(now: number): void {
    clearTimeout(this.#alarm);
    const dueAt = Math.min(...this.#deck.cards.map((card) => card.dueAt));
    if (dueAt < Infinity) this.#alarm = setTimeout(this.#invalidate, Math.ceil(dueAt - now));
  }
}
