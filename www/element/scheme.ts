// Every site has its own dark switch, but all of them turn the text light. So the text around an element is asked.

// Files, not strings: for older browsers, the build turns `color-scheme` and `light-dark()` into custom properties.
import dark from "./scheme-dark.css?inline";
import light from "./scheme-light.css?inline";

/** In Oklab, where 0 is black and 1 is white. */
const LIGHT_TEXT = 0.62;

const following = new Set<Scheme>();
let isWatchingPage = false;

/** Tells an element's style sheet whether the page around it is dark. */
export class Scheme {
  /** Its style sheet converts the inherited colour to Oklab, whichever notation the page uses. */
  readonly #probe = document.createElement("i");
  readonly #sheet = new CSSStyleSheet();
  #css = "";

  constructor(root: ShadowRoot) {
    this.#probe.className = "scheme-probe";
    root.append(this.#probe);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
  }

  follow(): void {
    if (!isWatchingPage) watchPage();
    following.add(this);
    updateSoon();
  }

  unfollow(): void {
    following.delete(this);
  }

  update(): void {
    const lightness = Number(/[\d.]+/.exec(getComputedStyle(this.#probe).color)?.[0]);
    const css = lightness > LIGHT_TEXT ? dark : light;
    // Not an attribute: those of the element may belong to a framework.
    if (css !== this.#css) this.#sheet.replaceSync(css);
    this.#css = css;
  }
}

let request = 0;

function updateSoon(): void {
  cancelAnimationFrame(request);
  if (following.size === 0) return;
  request = requestAnimationFrame(() => {
    for (const scheme of following) scheme.update();
  });
}

function watchPage(): void {
  isWatchingPage = true;
  const switches = new MutationObserver(updateSoon);
  for (const element of document.querySelectorAll("html, body")) switches.observe(element, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", updateSoon);
  // The new colour may fade in, or come with another style sheet.
  for (const type of ["transitionend", "load"]) document.addEventListener(type, updateSoon, true);
}
