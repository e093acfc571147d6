// One key's card. It asks the engine again only when it has news, and draws its picture only while on screen.

import { html, render } from "lit";
import type { Levels } from "../frames/viewer.ts";
import { createElement } from "../ui/dom.ts";
import type { Key, KeyGroupView, KeyView, WasmEngine } from "../wasm/listscope.js";
import type { Wish } from "./board/arrangement.ts";
import type { Allotment, BoardCard } from "./board/board.ts";
import { CardSize } from "./board/wishes.ts";
import type { CardContext } from "./context.ts";
import { drawHeading, type LatestCommand } from "./draw/card.ts";
import type { Gesture } from "./follow/gestures.ts";
import type { Edit, KeyActivity } from "./follow/touches.ts";
import type { Group } from "./group.ts";
import { NARROW } from "./layout/metrics.ts";
import { Lingering } from "./lingering.ts";
import { type Moment, Picture } from "./picture.ts";
import { Rest } from "./rest.ts";
import { rendererOf } from "./values/renderers.ts";
import { Zoom } from "./zoom/zoom.ts";

/** A key counts as busy until a person types about it this long after any program. */
const BUSY_MS = 15_000;

export class Card implements BoardCard {
  readonly element = createElement("div", "key-card card", { role: "group" });
  readonly picture: Picture;
  readonly lingering = new Lingering();
  /** With one, it stands for many keys, and shows one of them. */
  readonly group: Group | undefined;
  /** When a person last turned to the key, by typing a command or by choosing it. */
  typedAt = -Infinity;
  /** When it next needs a frame, if the engine has no news before then. */
  dueAt = Infinity;

  readonly #wasm: WasmEngine;
  readonly #context: CardContext;
  readonly #rest = new Rest();
  readonly #zoom: Zoom;
  readonly #size: CardSize;
  #view: KeyView;
  #latest: LatestCommand | undefined;
  /** The latest command's, until the picture has taken it. */
  #gesture: Gesture | undefined;
  /** What typed commands changed, until the picture has turned there. */
  #typedEdits: Edit[] = [];
  /** The picture keeps its old layout until then, to act out the gesture that leads to the new one. */
  #heldUntil = 0;
  #automatedAt = -Infinity;
  #allotment: Allotment | undefined;
  /** The selectors of the parts that are to be brought into view. */
  #wantedParts: string[] = [];
  #isOnScreen = true;
  #isStale = true;
  #needsPaint = false;
  /** Changes went unfollowed, so the next picture cannot be told as a move from the last. */
  #lostTrack = false;

  constructor(wasm: WasmEngine, key: Key, invalidate: () => void, group?: Group) {
    this.#wasm = wasm;
    this.group = group;
    this.#view = wasm.key(key);
    const layOutAgain = () => {
      this.#isStale = true;
      this.#heldUntil = 0;
      this.#rest.end();
      // A string has no picture, and so no layout that would draw its words.
      if (this.picture.element.hidden) this.#drawWords();
      invalidate();
    };
    const paintAgain = () => {
      this.#needsPaint = true;
      invalidate();
    };
    const show = (...selectors: string[]) => {
      this.#wantedParts = selectors;
      invalidate();
    };
    const context = { wasm, key, selection: {}, isBusy: false, layOutAgain, show, paintAgain };
    this.#context = context;
    this.#size = new CardSize(context);
    this.picture = new Picture(context);
    this.#zoom = new Zoom(context, this.picture);
    this.#zoom.refresh(this.#view);
    this.element.ariaLabel = group?.view.name ?? key;
    if (group) this.element.dataset.group = group.view.name;
    for (const type of group ? ["pointerleave", "focusout"] : []) this.element.addEventListener(type, invalidate);
    this.#drawWords();
  }

  get key(): Key {
    return this.#context.key;
  }

  /** Whether the engine lists the key: it exists, or clients wait on it. */
  get isListed(): boolean {
    return this.#view.value.kind !== "missing" || this.#view.waiterCount > 0;
  }

  get wish(): Wish {
    return this.#size.wish;
  }

  get view(): KeyView {
    return this.#view;
  }

  get isFollowing(): boolean {
    return !this.#lostTrack;
  }

  hasLingered(now: number): boolean {
    return now >= this.#leavesAt;
  }

  get #leavesAt(): number {
    return this.isListed || this.group?.view.count ? Infinity : this.lingering.endsAt;
  }

  followGroup(view: KeyGroupView, now: number): void {
    if (!this.group) return;
    this.group.view = view;
    this.group.isHeld = this.#zoom.isOpen || this.element.matches(":hover, :has(:focus-visible)");
    if (now >= this.group.dueAt) {
      this.#context.isBusy = true;
      this.turnTo(view.latest, now);
    }
    if (!this.#rest.isBehind) this.#drawWords();
  }

  /** Another member of its group has changed. In a busy group, the one on show is not worth animating. */
  noteOtherMember(now: number): void {
    this.#rest.rate.add(1, now);
  }

  /** Shows another member of its group. */
  turnTo(key: Key, now: number): void {
    Object.assign(this.#context, { key, selection: {} });
    this.#zoom.closeLevels();
    this.group?.noteTurn(now);
    this.forget(now);
    this.#size.expire();
    this.lingering.restart("automated", now);
  }

  touch({ events, actions, command, cost, gesture, typed, automated, edits }: KeyActivity, now: number): void {
    this.#latest = { command, cost };
    this.#rest.rate.add(events, now);
    if (typed) this.typedAt = now;
    // A typed change is shown even where it comes too soon after a burst to be animated.
    if (typed && edits.length > 0) this.#typedEdits = edits;
    // An edit's gesture needs a picture of the list just before it.
    this.#gesture = gesture?.edits && (actions > 1 || this.#isStale) ? undefined : gesture;
    this.#heldUntil = 0;
    this.picture.dropTrail();
    if (automated) this.#automatedAt = now;
    if (automated || typed) this.#context.isBusy = now < this.#automatedAt + BUSY_MS;
    this.#size.expire();
    const isQueue = this.#view.value.kind === "list" || this.#view.value.kind === "missing";
    this.lingering.restart(!this.#context.isBusy ? "typed" : isQueue ? "queue" : "automated", now);
    if (this.#rest.rate.isTooFast(now) || !this.#isWatched(now)) this.loseTrack();
    if (typed) this.#rest.end();
    this.refresh(now);
  }

  /** Asks the engine about the key again, now or as soon as it has rested. */
  refresh(now: number): void {
    if (!this.#rest.allowsLook(now, this.#context.isBusy && !this.#isWatched(now))) return;
    if (this.isListed) this.lingering.extend(now);
    this.#view = this.#wasm.key(this.key);
    this.picture.sceneFor(this.#view.value.kind);
    this.#zoom.refresh(this.#view);
    this.#isStale = true;
    this.#drawWords();
  }

  loseTrack(): void {
    this.#lostTrack = true;
    this.#isStale = true;
    this.#heldUntil = 0;
  }

  setLevels(levels: Levels): void {
    this.#zoom.setLevels(levels);
  }

  /** The index of the entry that has the attention. */
  get attended(): number {
    const { pinned, focus } = this.#context.selection;
    return pinned ?? focus ?? 0;
  }

  /** The parts that have been opened or chosen since the last call. */
  takeWantedParts(): HTMLElement[] {
    return this.#wantedParts.splice(0).flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? []);
  }

  /** Comes before `draw` in each frame. Brings its view and its `wish` up to date, unless it rests. */
  prepare(widest: number, now: number): void {
    if (this.#rest.isBehind) this.refresh(now);
    // Measuring reads the entries that the view tells of, and those may have gone.
    if (this.#rest.isBehind) return;
    const { isRoomy = false, width = 0 } = this.#allotment ?? {};
    this.#context.fillsPhone = isRoomy && widest < NARROW && width > widest;
    this.#size.update(this.#view, widest, {
      hasPicture: !this.picture.element.hidden,
      pictureHeight: this.picture.height,
      zoomHeight: this.#zoom.height,
      isZoomedIn: this.#zoom.isOpen,
      isGroup: this.group !== undefined,
    });
  }

  allot(allotment: Allotment): void {
    if (JSON.stringify(allotment) === JSON.stringify(this.#allotment)) return;
    if (allotment.width !== this.#allotment?.width || allotment.scale !== this.#allotment.scale)
      this.picture.shrinkAtOnce();
    this.#allotment = allotment;
    this.picture.scale = allotment.scale;
    this.picture.isCentred = allotment.isRoomy;
    this.#zoom.refresh(this.#view);
    this.#isStale = true;
  }

  /** The room or the font has changed. */
  resize(): void {
    this.#size.expire();
    this.loseTrack();
  }

  /** Time has jumped, so nothing that it remembers has happened. */
  forget(now: number): void {
    this.#latest = undefined;
    this.#gesture = undefined;
    this.#typedEdits = [];
    this.#rest.end();
    this.picture.forget();
    this.loseTrack();
    this.refresh(now);
    this.lingering.stop();
  }

  setOnScreen(isOnScreen: boolean): void {
    this.#isOnScreen = isOnScreen;
    this.#isStale ||= isOnScreen;
  }

  /** Shows the present at once, even off screen and while it rests. */
  catchUp(moment: Moment): void {
    this.#rest.end();
    this.#gesture = undefined;
    this.picture.dropTrail();
    this.loseTrack();
    this.refresh(moment.now);
    if (this.picture.element.hidden) return;
    this.#zoom.hurry();
    this.#layOut(moment);
    this.#needsPaint = this.picture.paint(moment);
  }

  /** Returns whether anything is still moving. */
  draw(moment: Moment): boolean {
    const { now } = moment;
    if (this.#rest.isBehind) {
      this.loseTrack();
      this.dueAt = this.#rest.endsAt;
      return false;
    }
    // An expiry is a timer in the engine, so frames keep coming for as long as it counts down.
    if (this.#view.expiresAt !== undefined && this.#isOnScreen) this.#drawWords();
    const leavesAt = this.#leavesAt;
    this.#isStale ||= now >= this.dueAt;
    // Measuring makes the browser lay the page out, so a frame that only paints does without.
    if (!this.#isWatched(now) || (this.#isStale && this.element.clientWidth === 0)) {
      this.dueAt = leavesAt;
      this.#gesture = undefined;
      return false;
    }

    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (gesture?.edits && !this.#lostTrack) this.#heldUntil = this.picture.actOut(gesture, moment);
    const isHeld = now < this.#heldUntil;
    const needsLayout = !isHeld && this.#isStale;
    if (needsLayout) {
      this.#layOut(moment);
      if (gesture && !gesture.edits) this.picture.actOut(gesture, moment);
      this.dueAt = Math.min(leavesAt, this.picture.staleAt(moment), this.#zoom.dueAt);
    }
    if (isHeld || needsLayout || this.#needsPaint) this.#needsPaint = this.picture.paint(moment);
    return this.#needsPaint;
  }

  #layOut(moment: Moment): void {
    const index = this.picture.attend(this.#view.value.kind, this.#typedEdits);
    if (index !== undefined) this.#zoom.attend(index);
    this.picture.layOut(this.#view, moment, !this.#lostTrack && !moment.reducedMotion);
    this.#drawWords();
    this.#zoom.draw(moment.now);
    this.#isStale = this.#lostTrack = false;
    this.#typedEdits = [];
  }

  /** A typed command brings its card into view, so that card counts as on screen already. */
  #isWatched(now: number): boolean {
    return !this.picture.element.hidden && (this.#isOnScreen || this.typedAt === now || this.#wantedParts.length > 0);
  }

  #drawWords(): void {
    const view = this.#view;
    const text = rendererOf(view.value.kind).drawText?.(view.value);
    // A string's card stays small while it lingers.
    if (this.isListed) this.picture.element.hidden = text !== undefined && view.waiterCount === 0;
    else if (this.group) this.picture.element.hidden = this.group.view.kind === "string";
    this.element.classList.toggle("small", Boolean(this.picture.element.hidden));
    this.element.dataset.key = view.id;
    this.element.dataset.type = view.value.kind;
    const heading = this.group?.drawHeading(view) ?? drawHeading(view, this.#latest, this.#wasm.now());
    // A group's heading has no room for the tools of a picture.
    const tools = !this.group || this.picture.element.hidden ? this.#zoom.drawTools() : undefined;
    render(
      html`<div class="key-heading row dim">${heading}${tools}</div>${text}${this.#zoom.drawLevels()}`,
      this.element,
    );
  }
}
