// Starts the browsers that Playwright cannot drive unless it downloads builds of its own.

import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { locate } from "../../scripts/lib/commands.js";
import { WEBKIT_DRIVER } from "../../scripts/setup/browsers.js";

/** `start` gives a WebDriver session, and `order` is that of the browser's composition events. */
export const BROWSERS = [
  { name: "Firefox", order: "firefox", start: startFirefox },
  { name: "WebKit", order: "safari", start: startWebKit },
];

function startFirefox() {
  const options = new firefox.Options().setBinary(locate("firefox")).addArguments("--headless");
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(locate("geckodriver")).build());
}

async function startWebKit() {
  const service = new remote.DriverService.Builder(locate(WEBKIT_DRIVER))
    .setLoopback(true)
    // Without a graphics card, WebKitGTK would spend most of its time on emulating one.
    .setEnvironment({ ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" })
    .build();
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, {}, () => service.kill());
}
