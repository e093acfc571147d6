import { codeText } from "../element/code-text.ts";
import { loadRuntime } from "../element/load.ts";
import { findBlocks, mayBeTranscript } from "./blocks.ts";
import { LiveBlock } from "./live-block.ts";

export interface UpgradeOptions {
  /** The blocks to upgrade, whatever they hold. The default is every `<pre>` that holds a transcript. */
  selector?: string;
  /** Where to look. The default is the whole document. */
  root?: ParentNode;
  /** Attributes for each `<list-scope>`. */
  attributes?: Record<string, string>;
}

/** The blocks that have a live element, so that two calls never give one two. */
const taken = new WeakSet<Element>();

/**
 * Makes a page's code blocks live, now and whenever the page changes. Returns a function that undoes it all.
 * During server rendering it does nothing.
 */
export function upgrade({ selector, root = globalThis.document, attributes = {} }: UpgradeOptions = {}): () => void {
  if (!root) return () => {};
  const seen = new Map<HTMLElement, { text: string; liveBlock: LiveBlock | undefined }>();

  const forget = (block: HTMLElement) => {
    const liveBlock = seen.get(block)?.liveBlock;
    liveBlock?.withdraw();
    if (liveBlock) taken.delete(block);
    seen.delete(block);
  };

  const liveBlockFor = (block: HTMLElement, text: string) => {
    if (taken.has(block) || !(selector || mayBeTranscript(text))) return undefined;
    taken.add(block);
    // It takes its room at once: waiting for the engine's verdict would shift a page that is being read.
    const liveBlock = new LiveBlock(block, text, attributes);
    if (!selector) {
      loadRuntime()
        .then(({ isTranscript }) => isTranscript(text))
        .catch(() => false)
        .then((isLive) => isLive || liveBlock.withdraw());
    }
    return liveBlock;
  };

  const scan = () => {
    const blocks = findBlocks(root, selector || "pre");
    for (const block of seen.keys()) if (!blocks.has(block)) forget(block);
    for (const block of blocks) {
      const text = codeText(block);
      if (seen.get(block)?.text !== text) {
        forget(block);
        seen.set(block, { text, liveBlock: liveBlockFor(block, text) });
      }
      seen.get(block)?.liveBlock?.keepPlace();
    }
    changes.takeRecords();
  };

  // A page may change all the time. One scan for each frame is enough, and comes before the frame is painted.
  let request = 0;
  const changes = new MutationObserver(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(scan);
  });
  scan();
  changes.observe(root, { childList: true, characterData: true, subtree: true });

  return () => {
    changes.disconnect();
    cancelAnimationFrame(request);
    for (const block of seen.keys()) forget(block);
  };
}

/** `<script src="listscope.js" data-upgrade="SELECTOR">`. Its other `data-` attributes go to the elements. */
export function upgradeAsScriptTagsAsk(): void {
  for (const script of document.querySelectorAll<HTMLScriptElement>('script[src*="listscope"][data-upgrade]')) {
    const names = script.getAttributeNames().filter((name) => name.startsWith("data-") && name !== "data-upgrade");
    const attributes = Object.fromEntries(names.map((name) => [name.slice(5), script.getAttribute(name) ?? ""]));
    upgrade({ selector: script.dataset.upgrade, attributes });
  }
}
