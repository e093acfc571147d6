// Before a test says that nothing has happened, it waits for proof that the chance has passed.

/** Lets the browser draw, so that observers have reported and what they asked of the next frames has run. */
export function afterFrames(page) {
  return page.evaluate(async () => {
    // Playwright's clock replaces `requestAnimationFrame`, but an observer's first report comes with a real frame.
    for (let frame = 0; frame < 5; frame++) {
      await new Promise((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      });
    }
  });
}

/** As `afterFrames`, and every request begun by then has been reported, since a later one has had its answer. */
export async function afterRequests(page) {
  await afterFrames(page);
  await page.evaluate(() => fetch("listscope.js", { method: "HEAD", cache: "no-store" }).then(() => {}));
}
