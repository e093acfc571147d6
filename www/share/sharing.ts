// The hosted page's sessions: which one it opens with, and the buttons that share it.

import { html } from "lit";
import type { ListScope } from "../element/list-scope.ts";
import { strings } from "../strings/share.ts";
import type { ShareDialog } from "./dialog.ts";
import { Keeper, linesOf } from "./keeper.ts";
import { isLink, ShareError, unpack } from "./link.ts";
import { notify } from "./notice.ts";
import "./share.css";

export class Sharing {
  readonly #scope: ListScope;
  readonly #keeper: Keeper;
  #dialog: ShareDialog | undefined;

  constructor(scope: ListScope) {
    this.#scope = scope;
    this.#keeper = new Keeper(scope);
    addEventListener("hashchange", () => isLink(location.hash) && this.#openLink());
  }

  /** Opens what this tab had before a reload, or else the link, one's latest work, or the first screen. */
  async start(firstScreen: string): Promise<void> {
    const reloaded = this.#keeper.ofThisTab();
    if (reloaded) return this.#keeper.open(reloaded.transcript, reloaded.isOwn);
    if (isLink(location.hash) && (await this.#openLink())) return;
    const own = this.#ownWork();
    await (own ? this.#keeper.open(own, true) : this.#keeper.openFirstScreen(firstScreen));
  }

  drawButtons() {
    return html`
      <div slot="actions" class="share-actions">
        <button type="button" class="share-button share-embed" @click=${() => this.#show("script")}>${strings.embed}</button>
        <button type="button" class="share-button share-main" @click=${() => this.#show("link")}>${strings.share}</button>
      </div>`;
  }

  #ownWork(): string | undefined {
    const latest = this.#keeper.earlier().find(({ isOwn }) => isOwn)?.transcript;
    return latest && linesOf(latest).length > 0 ? latest : undefined;
  }

  async #openLink(): Promise<boolean> {
    try {
      const opened = this.#keeper.open(await unpack(location.hash), false);
      const own = this.#ownWork();
      if (own) notify(strings.viewingLink, { label: strings.backToOwn, act: () => this.#keeper.openAsOwn(own) });
      await opened;
      return true;
    } catch (error) {
      if (!(error instanceof ShareError)) throw error;
      notify(error.message);
      return false;
    }
  }

  async #show(wanted: "link" | "script"): Promise<void> {
    const [{ ShareDialog }] = await Promise.all([import("./dialog.ts"), this.#scope.ready]);
    const { engine } = this.#scope;
    this.#dialog ??= engine && new ShareDialog(engine, this.#keeper);
    await this.#dialog?.show(wanted);
  }
}
