// A button that opens a list of choices. Unlike a <select>, it changes nothing until a choice is pressed.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";

/** Between the list and its button, and between the list and the window's edge. */
const GAP = 6;

interface Menu {
  /** The list's spoken name. */
  label: string;
  /** What the button shows, which is also its spoken name. */
  face: unknown;
  /** The button's classes. */
  look?: string;
}

interface Choices<Value> {
  heading?: string;
  choices: (readonly [Value, string])[];
  /** Without it, the choices are plain actions. */
  chosen?: Value;
}

export function drawMenu({ label, face, look = "action" }: Menu, ...items: unknown[]) {
  return html`
    <div class="menu-box" ${ref(connect)}>
      <button type="button" class=${look} aria-haspopup="menu" aria-expanded="false" @click=${toggle}>${face}</button>
      <div class="menu-list popup" popover role="menu" aria-label=${label}
        @beforetoggle=${followState} @keydown=${moveFocus}>${items}</div>
    </div>`;
}

export function drawChoices<Value>({ heading, choices, chosen }: Choices<Value>, choose: (value: Value) => void) {
  const items = choices.map(([value, text]) =>
    chosen === undefined
      ? drawItem("menuitem", text, () => choose(value))
      : drawItem("menuitemradio", text, () => choose(value), value === chosen),
  );
  return html`
    <div role="group" aria-label=${heading ?? nothing}>
      ${heading && html`<small aria-hidden="true">${heading}</small>`}${items}
    </div>`;
}

export function drawItem(
  role: "menuitem" | "menuitemradio" | "menuitemcheckbox",
  text: string,
  act: () => void,
  isChecked?: boolean,
) {
  const press = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
    act();
  };
  return html`<button type="button" role=${role} tabindex="-1" aria-checked=${isChecked ?? nothing} @click=${press}>${text}</button>`;
}

/** So that the browser does not take a press on the button for one outside the list. */
function connect(box: Element | undefined): void {
  const button = box?.querySelector("button");
  if (button) button.popoverTargetElement = button.nextElementSibling;
}

const itemsOf = (list: Element) => [...list.querySelectorAll("button")].filter((item) => item.offsetHeight > 0);

function toggle(event: Event): void {
  const button = event.currentTarget as HTMLButtonElement;
  const list = button.popoverTargetElement as HTMLElement;
  // The browser would open it only after this, when it is too late to place it.
  event.preventDefault();
  if (!list.togglePopover()) return;
  place(list, button.getBoundingClientRect());
  const items = itemsOf(list);
  (items.find((item) => item.ariaChecked === "true") ?? items[0])?.focus();
}

function followState({ currentTarget, newState }: ToggleEvent): void {
  const list = currentTarget as HTMLElement;
  const button = list.previousElementSibling as HTMLElement;
  button.ariaExpanded = String(newState === "open");
  if (list.matches(":focus-within")) button.focus({ preventScroll: true });
}

/** Under the button, or above it where there is more room, and never past the window's edge. */
function place(list: HTMLElement, button: DOMRect): void {
  const { clientWidth } = document.documentElement;
  const [above, below] = [button.top - 2 * GAP, innerHeight - button.bottom - 2 * GAP];
  const opensUp = list.scrollHeight > below && above > below;
  list.style.maxHeight = `${opensUp ? above : below}px`;
  const top = opensUp ? button.top - GAP - list.offsetHeight : button.bottom + GAP;
  const left = Math.max(GAP, Math.min(button.left, clientWidth - GAP - list.offsetWidth));
  list.style.top = `${top + scrollY}px`;
  list.style.left = `${left + scrollX}px`;
}

function moveFocus(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  // The focus goes back to the button, and Tab goes on from there.
  if (event.key === "Tab") list.hidePopover();
  const items = itemsOf(list);
  const place = items.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowDown: (place + 1) % items.length, ArrowUp: place - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}
