// The package's entry for browsers: importing it defines <list-scope>. Without a DOM, it does nothing.

import { interceptKeys } from "./element/key-guard.ts";
import { ListScope } from "./element/list-scope.ts";
import { upgradeAsScriptTagsAsk } from "./upgrade/upgrade.ts";

export type { CommandDetail, ReplyDetail } from "./element/events.ts";
export { type UpgradeOptions, upgrade } from "./upgrade/upgrade.ts";
export { ListScope };

declare global {
  interface HTMLElementTagNameMap {
    "list-scope": ListScope;
  }
}

// A page may load this module twice, under two addresses.
if (globalThis.customElements && !customElements.get("list-scope")) {
  interceptKeys();
  customElements.define("list-scope", ListScope);
  upgradeAsScriptTagsAsk();
}
