// Elements of several kinds come and go, in sight, each with work under way when it leaves.

const ROUNDS = 6;
const BATCHES = 20;
const CONTENT = `> RPUSH q a b c
@fill long 2000 100
> XADD s * f v
@client worker x2
  job = BLMOVE long busy LEFT RIGHT 0
  work 10..90ms
@end
w> BLPOP none 60`;
/** @type {Record<string, string>[]} */
const KINDS = [{}, { server: "shared" }, { server: "shared" }, { play: "step" }, { lesson: "streams" }];

/** @param {import("@playwright/test").Page} page */
export async function* elements(page) {
  for (let round = 1; round <= ROUNDS; round++) {
    for (let batch = 0; batch < BATCHES; batch++) await page.evaluate(comeAndGo, { text: CONTENT, kinds: KINDS });
    await page.waitForTimeout(1000);
    yield `${round * BATCHES * 2 * KINDS.length} have gone`;
  }
}

/** @param {{ text: string, kinds: typeof KINDS }} given */
async function comeAndGo({ text, kinds }) {
  const batch = [...kinds, ...kinds].map((attributes) => {
    const element = Object.assign(document.createElement("list-scope"), { textContent: text });
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    // It counts as in sight, but takes no time to paint.
    element.style.cssText = "position: fixed; inset: 0; opacity: 0";
    return document.body.appendChild(element);
  });
  // Each paste hurries the one before it.
  await Promise.all(batch.flatMap((element) => [element.run("RPUSH q d"), element.run("")]));
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  for (const element of batch) element.remove();
}
