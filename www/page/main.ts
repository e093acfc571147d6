// The hosted page: one <list-scope> that fills the window, with a name, a first scene and some examples.

import { html, render } from "lit";
import "../listscope.ts";
import { drawLabsMenu, routeLabs } from "../labs/route.ts";
import { strings } from "../strings/page.ts";
import icon from "./icon.svg";
import { drawInvitation } from "./invitation.ts";
import opening from "./opening.txt?raw";

const scope = document.querySelector("list-scope");
const footer = document.querySelector("footer");
if (!scope || !footer) throw new Error("index.html lacks its <list-scope> or its <footer>");

render(
  html`
    <div slot="brand" class="brand">
      <img src=${icon} alt="" width="24" height="24" />
      <h1>${strings.name}</h1>
      <p>${strings.tagline}</p>
    </div>
    ${drawLabsMenu()}
    ${drawInvitation((transcript) => scope.run(transcript))}
    <pre>${opening}</pre>`,
  scope,
);
routeLabs(scope.parentElement ?? scope);
footer.textContent = strings.footer;
