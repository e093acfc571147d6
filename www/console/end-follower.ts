/** Within this many pixels of the end counts as being at it. */
const SLACK = 8;

/** Keeps a box scrolled to its end as it fills or shrinks, unless the reader has scrolled up. */
export class EndFollower {
  readonly #box: HTMLElement;
  readonly #onChange: (following: boolean) => void;
  readonly #keptInSight: () => HTMLElement | undefined;
  #following = true;
  #lastTop = 0;
  #lastHeight = 0;

  /** It stops short of the end where that would scroll what `keptInSight` gives away. */
  constructor(box: HTMLElement, onChange: (following: boolean) => void, keptInSight: () => HTMLElement | undefined) {
    this.#keptInSight = keptInSight;
    this.#box = box;
    this.#onChange = onChange;
    box.addEventListener("scroll", () => this.#notePosition(), { passive: true });
    new ResizeObserver(() => this.#follow()).observe(box);
  }

  get isFollowing(): boolean {
    return this.#following;
  }

  /** Runs `change`, which alters the box's content. */
  around(change: () => void): void {
    // The reader's scroll event may still be on its way.
    this.#notePosition();
    change();
    this.#follow();
  }

  pause(): void {
    this.#setFollowing(false);
  }

  resume(): void {
    this.#setFollowing(true);
    this.#follow();
  }

  #follow(): void {
    if (this.#following) this.#box.scrollTop = this.#keptInSight()?.offsetTop ?? this.#box.scrollHeight;
    this.#lastTop = this.#box.scrollTop;
    this.#lastHeight = this.#box.clientHeight;
  }

  #notePosition(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#box;
    if (scrollHeight - scrollTop - clientHeight <= SLACK) this.#setFollowing(true);
    // A box that changes its height moves its content too, with no reader involved.
    else if (scrollTop < this.#lastTop && clientHeight === this.#lastHeight) this.#setFollowing(false);
    this.#lastTop = scrollTop;
  }

  #setFollowing(following: boolean): void {
    this.#following = following;
    this.#onChange(following);
  }
}
