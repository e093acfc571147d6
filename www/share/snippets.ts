// What an author pastes into a page.

import { say } from "../strings/say.ts";

/** Line breaks are kept, but braces are not: Vue, Jinja and Liquid would take `{{` in a value for their own. */
function escapeHtml(text: string): string {
  return text.replace(/[&<"]|(?<=\{)[{%#]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function scriptSnippet(transcript: string): string {
  const script = new URL("listscope.js", location.href).href;
  return `<script type="module" src="${escapeHtml(script)}"></script>\n<list-scope><pre>${escapeHtml(transcript)}</pre></list-scope>`;
}

export function iframeSnippet(link: string): string {
  return `<iframe src="${escapeHtml(link)}" title="${escapeHtml(say("share-iframeTitle"))}" width="100%" height="640" loading="lazy"></iframe>`;
}
