// The animated diagram: a card for each key, and the elements that fly between them.
// See docs/diagram.md.

import { html, nothing, render } from "lit";
import { eventsOf } from "../frames/actions.ts";
import { latestFindings } from "../frames/findings.ts";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { prefersReducedMotion } from "../ui/reveal.ts";
import type { ClientId, ClientView, Event, FindingsReport, Frame, Key } from "../wasm/listscope.js";
import boardStyles from "./board/board.css?inline";
import { Board } from "./board/board.ts";
import { Room } from "./board/room.ts";
import type { Card } from "./card.ts";
import cardStyles from "./cards.css?inline";
import channelStyles from "./channels/channels.css?inline";
import { Channels } from "./channels/channels.ts";
import { drawEmptyState, drawFooter } from "./draw/card.ts";
import { drawFlights } from "./draw/sprites.ts";
import { followActions } from "./follow/actions.ts";
import { touchesOf } from "./follow/touches.ts";
import { exchangesOf, type Transfer } from "./follow/transfers.ts";
import insideStyles from "./inside/inside.css?inline";
import { KeyCards, MOST_CARDS } from "./key-cards.ts";
import { AnimationClock } from "./motion/clock.ts";
import { type FlightSprite, Flights } from "./motion/flights.ts";
import { grow, ring } from "./motion/grow.ts";
import type { Moment } from "./picture.ts";
import { Scrolling } from "./scrolling.ts";
import shapeStyles from "./shapes.css?inline";
import { saveAsSvg } from "./snapshot.ts";
import { landmarksOf, namedCards, relocatedCards, requestedCards } from "./subjects.ts";
import { valueStyles } from "./values/renderers.ts";
import { Overview } from "./zoom/overview.ts";
import zoomStyles from "./zoom/zoom.css?inline";

/** For so long after a simulated client has started, a key that it takes up is brought into view. */
const NEW_SIMS_MS = 2000;

export default class Diagram implements Panel {
  /** The box that scrolls. */
  readonly element = createElement("div", "canvas", {
    role: "group",
    "aria-label": say("diagram-label"),
    tabindex: "0",
  });
  readonly styles = cardStyles + boardStyles + shapeStyles + zoomStyles + insideStyles + valueStyles + channelStyles;
  readonly #root = this.element.appendChild(createElement("div", "diagram"));
  readonly #viewer: Viewer;
  readonly #room: Room;
  readonly #board = new Board();
  readonly #scrolling = new Scrolling(this.element);
  readonly #keyCards: KeyCards;
  readonly #flights = new Flights((key) => this.#keyCards.get(key)?.picture);
  readonly #channels: Channels;
  readonly #overview: Overview;
  readonly #clock = new AnimationClock();
  /** A key that was chosen in the overview, and where its tile is. */
  #chosen: { key: Key; tile: DOMRect } | undefined;
  /** It is saved once the next frame has brought every card up to date. */
  #isSaveWanted = false;
  #engineTime = -Infinity;
  #moment: Moment | undefined;
  /** The findings that the queues were last chosen from. */
  #findings: FindingsReport | undefined;
  #simCount = 0;
  #simsStartedAt = -Infinity;
  #keysMayHaveChanged = true;
  #isServed = false;
  /** These two can change a card with no event that names its key. */
  #blocked = "";
  #fill: number | undefined;

  constructor({ wasm, viewer, keys }: PanelContext) {
    const { invalidate } = viewer;
    this.#viewer = viewer;
    this.#keyCards = new KeyCards(wasm, invalidate, (group) => this.#overview.showGroup(group), keys);
    this.#channels = new Channels(wasm);
    this.#overview = new Overview(wasm, this.#choose, invalidate);
    this.#render([]);
    this.#room = new Room(this.element, invalidate);
    addEventListener("beforeprint", this.#prepareForPrint);
  }

  /** Returns whether it wants another frame at once. For anything later, it asks its viewer. */
  draw(frame: Frame): boolean {
    let clients: Map<ClientId, ClientView> | undefined;
    const clientOf = (id: ClientId) => {
      clients ??= new Map(frame.clients.map((client) => [client.id, client]));
      return clients.get(id);
    };
    const nameOf = (id: ClientId) => clientOf(id)?.name || `#${id}`;
    const now = this.#clock.tick(frame.timeline.speed);
    const moment: Moment = {
      now,
      clock: frame.now,
      paused: frame.timeline.speed === 0,
      reducedMotion: prefersReducedMotion(),
      nameOf,
    };
    this.#moment = moment;
    this.#isServed = frame.timeline.following;

    if (this.#room.update()) this.#resize();

    if (frame.lines.some(({ kind }) => kind === "reset")) this.#reset();
    if (this.#keyCards.noteKeysNamed(frame)) this.#keysMayHaveChanged = true;
    const jumped = this.#hasJumped(frame);
    const shown = this.#keyCards.cards.map(({ view }) => view);
    const touched = jumped ? [] : this.#takeNews(frame, clientOf, now);
    if (jumped) this.#forget(now);
    const transfers = jumped ? [] : this.#follow(frame, moment);
    const relocated = relocatedCards(frame, this.#keyCards, shown, now);
    const asked = requestedCards(this.#viewer, this.#keyCards, now);
    const chosen = this.#chosen && this.#keyCards.bringForward(this.#chosen.key, now);
    if (chosen) this.#board.putFirst(chosen);

    if (this.#isServed) this.#putQueuesFirst(frame, now);
    if (this.#keyCards.update(now) || this.#keysMayHaveChanged) this.#keyCards.fill(now);
    if (this.#keysMayHaveChanged || frame.activity.actions.length > 0) this.#overview.throttle.want();
    this.#keysMayHaveChanged = false;

    const { cards } = this.#keyCards;
    this.#channels.draw(frame, moment);
    for (const card of cards) card.prepare(this.#room.widestPicture, now);
    this.#board.show([...cards, ...this.#channels.cards], this.#room.size, !moment.reducedMotion && !jumped && !chosen);
    if (!moment.reducedMotion) this.#flights.launch(transfers, now);

    if (this.#isSaveWanted) this.#catchUp(moment);
    const moving = cards.filter((card) => card.draw(moment));
    const flights = this.#flights.sprites(now);
    this.#render(flights);
    if (this.#hasOverview) this.#overview.draw(this.#keyCards, this.#isServed || this.#keyCards.hasGroups, now);

    // The last of these matters most.
    const subjects = [
      ...touched,
      ...namedCards(frame, this.#keyCards),
      ...relocated,
      ...asked,
      ...(chosen ? [chosen] : []),
    ];
    this.#scrolling.show([
      ...this.#channels.animate(frame, moment),
      ...subjects.flatMap(landmarksOf),
      ...cards.flatMap((card) => card.takeWantedParts()),
    ]);
    if (cards.length > 1) for (const card of asked) ring(card.element);
    if (chosen) void grow(chosen.element, this.#chosen?.tile);
    this.#chosen = undefined;
    this.#setAlarm();
    if (this.#isSaveWanted) saveAsSvg(this.#root);
    this.#isSaveWanted = false;
    return moving.length > 0 || flights.length > 0;
  }

  dispose(): void {
    removeEventListener("beforeprint", this.#prepareForPrint);
    this.#room.dispose();
    this.#scrolling.dispose();
    this.#keyCards.dispose();
  }

  get #hasOverview(): boolean {
    return this.#keyCards.hidesKeys;
  }

  /** Too much at once is incomplete too, but comes with the first of its actions. */
  #hasJumped({ now, activity, timeline }: Frame): boolean {
    const wentBack = now < this.#engineTime;
    this.#engineTime = now;
    return activity.incomplete && (wentBack || timeline.rewound || activity.actions.length === 0);
  }

  #forget(now: number): void {
    for (const card of this.#keyCards.cards) card.forget(now);
    this.#flights.clear();
    this.#overview.throttle.hurry();
    this.#keysMayHaveChanged = true;
  }

  /** Tells each card whether it has news. Returns those that typed commands, or new simulated clients, touched. */
  #takeNews(frame: Frame, clientOf: (id: ClientId) => ClientView | undefined, now: number): Card[] {
    const { actions, incomplete } = frame.activity;
    const happened = (test: (event: Event) => boolean) => actions.some(({ events }) => events.some(test));
    const flushed = actions.filter((action) => eventsOf(action, "flushed").length > 0).map(({ database }) => database);
    const blocked = String(frame.clients.filter(({ waitingOn }) => waitingOn.length > 0).map(({ id }) => id));

    if (frame.sims.length > this.#simCount) this.#simsStartedAt = now;
    this.#simCount = frame.sims.length;
    const hasNewSims = now < this.#simsStartedAt + NEW_SIMS_MS;

    const touched: Card[] = [];
    const told = new Set<Card | undefined>();
    const touches = touchesOf(actions, clientOf);
    for (const [place, [key, touch]] of [...touches].entries()) {
      // Of the thousands of keys in a long paste, the later ones would take the cards of the earlier at once.
      const card = this.#keyCards.admit(key, touch.typed && place >= touches.size - MOST_CARDS, now);
      // The last change that was told of is not the last that happened.
      if (incomplete) touch.edits = [];
      card?.touch(touch, now);
      told.add(card);
      if (card && (touch.typed || (hasNewSims && !card.wish.isBusy))) touched.push(card);
    }

    const affectsAll = incomplete || flushed.length > 0 || frame.settings.fill !== this.#fill;
    const affectsWaiters = blocked !== this.#blocked;
    for (const card of this.#keyCards.cards) {
      // A group's card may show a key whose news went to another card: its own, or that of its new type.
      const hasMissedNews = touches.has(card.key) && !told.has(card);
      if (incomplete || hasMissedNews) card.loseTrack();
      if (flushed.includes(card.view.database)) card.picture.scene?.clear();
      if (affectsAll || hasMissedNews || (affectsWaiters && card.view.waiterCount > 0)) card.refresh(now);
    }
    this.#blocked = blocked;
    this.#fill = frame.settings.fill;
    this.#keysMayHaveChanged ||= affectsAll || affectsWaiters || happened((event) => !("change" in event));
    return touched;
  }

  /** Real programs have many more keys than queues. */
  #putQueuesFirst(frame: Frame, now: number): void {
    const findings = latestFindings(this.#viewer, frame);
    if (findings && findings !== this.#findings) this.#keyCards.followQueues(findings.queues, now);
    this.#findings = findings;
    this.#board.sort(this.#keyCards.leading);
  }

  /** Makes neighbours of the keys that exchange elements. Returns the elements that are to fly. */
  #follow({ activity }: Frame, { now, nameOf }: Moment): Transfer[] {
    const transfers = followActions(activity.actions, {
      now,
      nameOf,
      pictureOf: (key) => {
        const card = this.#keyCards.get(key);
        return card?.isFollowing ? card.picture : undefined;
      },
    });
    for (const keys of exchangesOf(activity.actions, transfers)) {
      const [from, to] = keys.map((key) => this.#keyCards.get(key));
      if (from && to) this.#board.join(from, to);
    }
    return transfers;
  }

  #render(flights: FlightSprite[]): void {
    const isEmpty = this.#keyCards.cards.length + this.#channels.cards.length === 0;
    render(
      html`
        ${this.#hasOverview ? this.#overview.element : nothing}
        ${this.#board.element}
        ${this.#channels.drawUnlisted()}
        ${isEmpty ? drawEmptyState(this.#isServed) : drawFooter(this.#save)}
        <svg class="diagram-flights" aria-hidden="true">${drawFlights(flights)}</svg>`,
      this.#root,
    );
  }

  readonly #choose = (key: Key, tile: DOMRect) => {
    this.#chosen = { key, tile };
    this.#overview.throttle.hurry();
    this.#viewer.invalidate();
  };

  readonly #save = () => {
    this.#isSaveWanted = true;
    this.#viewer.invalidate();
  };

  /** Paper shows the cards that are off screen too, and no frame comes before it. */
  readonly #prepareForPrint = () => this.#moment && this.#catchUp(this.#moment);

  #catchUp(moment: Moment): void {
    for (const card of this.#keyCards.cards) card.catchUp(moment);
    this.#overview.throttle.hurry();
  }

  #reset(): void {
    this.#keyCards.clear();
    this.#flights.clear();
    this.#keysMayHaveChanged = true;
  }

  #resize(): void {
    for (const card of this.#keyCards.cards) card.resize();
    this.#overview.throttle.hurry();
  }

  #setAlarm(): void {
    const overviewDueAt = this.#hasOverview ? this.#overview.throttle.dueAt : Infinity;
    const dueAt = Math.min(
      overviewDueAt,
      ...this.#keyCards.cards.flatMap(({ dueAt, group }) => [dueAt, group?.dueAt ?? Infinity]),
    );
    this.#viewer.drawIn(this.#clock.until(dueAt));
  }
}
