// The manual's links lead somewhere. check.test.js checks the replies that it prints.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import MarkdownIt from "markdown-it";

const pagesIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? [new URL(name, folder)] : []));
const PAGES = ["../../", "../../docs/"].flatMap((folder) => pagesIn(new URL(folder, import.meta.url)));

const htmlOf = (page) => new MarkdownIt({ html: true }).render(readFileSync(page, "utf8"));

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = Array.from(htmlOf(page).matchAll(/<h\d>(.*)<\/h\d>/g), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => `#${heading.replace(/<.*?>|[^\w -]/g, "").replaceAll(" ", "-")}`);
}

test("every link within the project names a file, and a heading that it has", () => {
  const links = PAGES.flatMap((page) =>
    Array.from(htmlOf(page).matchAll(/<(?:a href|img src)="(?!https:)(.*?)"/g), ([, to]) => ({ page, to })),
  );
  const broken = links.filter(({ page, to }) => {
    const target = new URL(to, page);
    return !existsSync(target) || (target.hash && !anchorsOf(target).includes(target.hash));
  });
  assert.ok(links.length > 100);
  assert.deepEqual(
    broken.map(({ page, to }) => `${page}: ${to}`),
    [],
  );
});
