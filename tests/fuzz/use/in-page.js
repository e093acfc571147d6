// What runs inside the page. Each function is sent there alone, so none can call another.

/** A browser only logs a bad number in an SVG attribute, and does not say where. */
export function guardAttributes() {
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    const isBad = /NaN|Infinity|undefined/.test(value) || (["width", "height"].includes(name) && value < 0);
    if (isBad) console.error(`${name}="${value}" on <${this.localName} class="${this.getAttribute("class")}">`);
    setAttribute.call(this, name, value);
  };
}

/** Gives the first words on the page that only a fault can have put there. */
export function findNonsense() {
  const scopes = Array.from(document.querySelectorAll("list-scope"), ({ shadowRoot }) => shadowRoot);
  const text = [document.body, ...scopes].map((root) => root?.textContent).join("\n");
  return text.match(/.{0,50}(NaN|∞|Infinity|undefined|\[object|\{\$).{0,50}/)?.[0];
}

/** Does something to one of the visible elements that match, and tells which. `luck` is from 0 to 1. */
export function handle({ selector, deed, text, luck }) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  const choices = within(document).filter((each) => each.matches(selector) && each.getClientRects().length > 0);
  const element = choices[Math.floor(luck * choices.length)];
  if (!element) return "nothing";
  const send = (Kind, type, more) => element.dispatchEvent(new Kind(type, { bubbles: true, composed: true, ...more }));
  if (deed === "click") {
    send(PointerEvent, "pointerover");
    send(MouseEvent, "click", { cancelable: true });
  } else if (deed === "fill") {
    const { type, min, max } = element;
    element.value = type === "range" ? Number(min) + ((luck * 997) % 1) * (max - min) : text;
    for (const type of ["input", "change"]) send(Event, type);
    send(KeyboardEvent, "keydown", { key: "Enter" });
  } else {
    element.focus();
    send(KeyboardEvent, "keydown", { key: text });
  }
  return element.ariaLabel ?? element.dataset.shape ?? element.textContent.trim().slice(0, 40);
}

/** Takes the place of any traffic that was started before. */
export function startTraffic({ commands, rate }) {
  const program = document.querySelector("list-scope")?.engine?.connect("web");
  let [due, sent] = [0, 0];
  clearInterval(globalThis.traffic);
  globalThis.traffic = setInterval(() => {
    for (due += rate / 6; sent < due; sent++) program?.call(...commands[sent % commands.length]).catch(() => {});
  }, 100 / 6);
}
