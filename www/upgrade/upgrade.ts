import { codeText } from "../element/code-text.ts";
import { findBlocks, markOf } from "./blocks.ts";
import { BlockWithButton, type LiveBlock, ReplacedBlock } from "./live-block.ts";
import { kindOf } from "./recognise.ts";

export interface UpgradeOptions {
  /** The blocks to upgrade. The default is every `<pre>` that holds a transcript. */
  selector?: string;
  /** Where to look. The default is the whole document. */
  root?: ParentNode;
  /** Attributes for each `<list-scope>`. With `play: "auto"`, it takes the block's place instead of offering a button. */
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

  const readPageUpTo = (block: HTMLElement) => {
    const all = [...findBlocks(root, selector || "pre")];
    return all.slice(0, all.indexOf(block) + 1).map((each) => ({ text: codeText(each), mark: markOf(each) }));
  };

  const liveBlockFor = (block: HTMLElement, text: string) => {
    const replaces = (attributes.play ?? "manual") !== "manual";
    const kind = kindOf(text);
    const isWanted = selector ? replaces || kind !== "lacking" : kind === "runnable";
    if (!isWanted || taken.has(block) || /^skip\b/.test(markOf(block) ?? "")) return undefined;
    taken.add(block);
    if (replaces) return new ReplacedBlock(block, attributes, text);
    return new BlockWithButton(block, attributes, () => readPageUpTo(block));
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
    }
    // Only now, so that measuring the blocks has laid the page out just once.
    for (const { liveBlock } of seen.values()) liveBlock?.keepPlace();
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
