// A button that opens a list of choices. Unlike a <select>, it changes nothing until a choice is pressed.
// The list is in a modal dialog, which no small embed can clip. A popover would need Safari 17.

import { html, nothing } from "lit";

/** Between the list and its button, and between the list and the window's edge. */
const GAP = 6;
/** The window's events that move the button. */
const MOVES = ["resize", "scroll"];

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
    <div class="menu-box">
      <button type="button" class=${look} aria-haspopup="menu" aria-expanded="false" @click=${open}>${face}</button>
      <dialog class="menu-popup popup" aria-label=${label} @keydown=${moveFocus}
        @click=${closeIfOutside} @contextmenu=${closeIfOutside} @wheel=${closeIfOutside} @pointercancel=${closeIfOutside}>
        <div class="menu-list" role="menu" aria-label=${label}>${items}</div>
      </dialog>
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
    currentTarget.closest("dialog")?.close();
    act();
  };
  return html`<button type="button" role=${role} tabindex="-1" aria-checked=${isChecked ?? nothing} @click=${press}>${text}</button>`;
}

const itemsOf = (popup: Element) => [...popup.querySelectorAll("button")].filter((item) => item.offsetHeight > 0);

function open({ currentTarget: button }: { currentTarget: HTMLElement }): void {
  const popup = button.nextElementSibling as HTMLDialogElement;
  // The focus comes back to where it was, and in Safari a click does not put it here.
  button.focus({ preventScroll: true });
  popup.showModal();
  button.ariaExpanded = "true";
  const follow = () => place(popup, button.getBoundingClientRect());
  follow();
  for (const type of MOVES) addEventListener(type, follow);
  const items = itemsOf(popup);
  (items.find((item) => item.ariaChecked === "true") ?? items[0])?.focus();

  // If it were hidden with its panel, it would go on blocking the page.
  const sight = new ResizeObserver(() => popup.offsetHeight === 0 && popup.close());
  sight.observe(popup);
  const closed = () => {
    sight.disconnect();
    for (const type of MOVES) removeEventListener(type, follow);
    button.ariaExpanded = String(popup.open);
  };
  popup.addEventListener("close", closed, { once: true });
}

/** The list fills the dialog, so only the backdrop has the dialog itself for a target. */
function closeIfOutside({ target }: Event): void {
  if (target instanceof HTMLDialogElement) target.close();
}

/** Under the button, or above it where there is more room, and never past the window's edge. */
function place(popup: HTMLElement, button: DOMRect): void {
  const { clientWidth } = document.documentElement;
  const [above, below] = [button.top - 2 * GAP, innerHeight - button.bottom - 2 * GAP];
  popup.style.maxHeight = "none";
  const opensUp = popup.offsetHeight > below && above > below;
  popup.style.maxHeight = `${opensUp ? above : below}px`;
  popup.style.top = `${opensUp ? button.top - GAP - popup.offsetHeight : button.bottom + GAP}px`;
  popup.style.left = `${Math.max(GAP, Math.min(button.left, clientWidth - GAP - popup.offsetWidth))}px`;
}

function moveFocus(event: KeyboardEvent): void {
  const popup = event.currentTarget as HTMLDialogElement;
  // The focus goes back to the button, and Tab goes on from there.
  if (event.key === "Tab") popup.close();
  const items = itemsOf(popup);
  const place = items.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowDown: (place + 1) % items.length, ArrowUp: place - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}
