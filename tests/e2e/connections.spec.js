import { expect, test } from "./playground.js";

const channel = ({ scope }, name) => scope.getByRole("group", { name, exact: true });

test("keys of one name in two databases have a card each, and the prompt tells which is meant", async ({
  playground,
}) => {
  await playground.openEmpty();
  await playground.run("RPUSH jobs zero\nSELECT 1\nRPUSH jobs one");
  const cards = playground.scope.locator(".key-card");
  await expect(cards).toHaveText([/^(?!.*(db 1|\bone\b)).*zero/s, /db 1(?!.*zero).*one/s]);
  await expect(playground.explanation).toContainText("What RPUSH did in database 1");

  await playground.type("MULTI");
  await playground.type("FLUSHDB");
  await expect(playground.lines("command").last()).toHaveText("[1](TX)> FLUSHDB");
  await playground.type("EXEC");
  await expect(cards.last()).toHaveAttribute("data-type", "missing");
  await expect(cards.first()).toContainText("zero");

  await playground.type("SWAPDB 0 1");
  await expect(cards.filter({ hasText: "db 1" })).toContainText("zero");
});

test("a channel shows who got a message, who came too late, and a message that nobody heard", async ({
  playground,
}) => {
  await playground.openEmpty();
  await playground.type("PUBLISH news early");
  await expect(channel(playground, "channel news")).toContainText(/nobody heard\s*early/);
  await expect(playground.explanation).toContainText("the message is lost");

  await playground.run("ann> SUBSCRIBE news\nbob> PSUBSCRIBE n*\n> PUBLISH news <b>hi</b>\nlate> SUBSCRIBE news");
  await expect(channel(playground, "channel news").getByRole("listitem")).toHaveText([
    /ann\s*got <b>hi<\/b>/,
    /late\s*listening/,
  ]);
  await expect(channel(playground, "pattern n*")).toContainText(/bob\s*got <b>hi/);
  await expect(playground.lines("pushed")).toHaveText([/^ann<.*"message"/s, /^bob<.*"pmessage"/s]);

  await playground.tab("bob").click();
  await playground.button("Stop listening").click();
  await expect(channel(playground, "pattern n*")).toHaveCount(0);

  await playground.slider.press("Home");
  await expect(playground.scope.locator(".channel-card")).toHaveCount(0);
});

test("a new subscriber is told once how to get a message, and PUBLISH counts subscriptions", async ({ playground }) => {
  await playground.openEmpty();
  await playground.type("SUBSCRIBE news sport");
  await expect(playground.explanation).toHaveText(
    /news, but no earlier one. From .* publish it from another client.\s*$/,
  );
  await playground.run("> PSUBSCRIBE n*\nann> PUBLISH news hi");
  await expect(playground.explanation).toContainText("went out to 2 subscriptions");
});
