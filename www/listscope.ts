// The package's entry for browsers: importing it defines <list-scope>.

import { ListScope } from "./element/list-scope.ts";

export { ListScope };

declare global {
  interface HTMLElementTagNameMap {
    "list-scope": ListScope;
  }
}

// A page may load this module twice, under two addresses.
if (!customElements.get("list-scope")) customElements.define("list-scope", ListScope);
