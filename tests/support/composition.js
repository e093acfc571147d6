// The events of an input method, which no driver can send in every browser's order.

export const ORDERS = ["chrome", "firefox", "safari"];
export const KEYS = ["ArrowUp", "ArrowDown", "Tab", "Escape", "Enter"];

/**
 * Runs in the page. Composes 茶 at the end of `field`, and ends that with `key`, as the browser `order` reports it.
 * Returns whether the page left the key to the input method.
 */
export function compose(field, { order, key }) {
  const options = { bubbles: true, composed: true, cancelable: true };
  const tell = (type, data) => field.dispatchEvent(new CompositionEvent(type, { ...options, data }));
  const press = (keys) => field.dispatchEvent(new KeyboardEvent("keydown", { ...options, code: key, ...keys }));

  tell("compositionstart", "");
  tell("compositionupdate", "茶");
  field.value += "茶";
  field.dispatchEvent(new InputEvent("input", { ...options, inputType: "insertCompositionText", isComposing: true }));
  if (order === "safari") {
    tell("compositionend", "茶");
    return press({ key, keyCode: 229, isComposing: false });
  }
  const isLeft = press({ key: order === "firefox" ? "Process" : key, keyCode: 229, isComposing: true });
  tell("compositionend", "茶");
  return isLeft;
}
