import { existsSync } from "node:fs";
import { ask, locate, run } from "../lib/commands.js";
import { installFromConda, installFromSystem } from "./installers.js";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const HEADLESS_SHELL = "chromium-headless-shell";
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export const isMacOs = process.platform === "darwin";
export const WEBKIT_DRIVER = isMacOs ? "safaridriver" : "WebKitWebDriver";

/** The whole browser, as people use it. */
export function locateChromium() {
  return process.env.CHROME_BIN || [...CHROMIUM_NAMES.map(locate), MACOS_CHROME].find((path) => existsSync(path ?? ""));
}

/**
 * The browser of the end-to-end tests. They take half the CPU time in Chromium's headless shell, which has no windows
 * to set up and is Playwright's own default, but not every system has a package of it.
 */
export function locateTestBrowser() {
  return process.env.CHROME_BIN || locate(HEADLESS_SHELL) || locateChromium();
}

export async function setUpChromium() {
  if (locateChromium() && locate("chromedriver")) return;
  await installFromSystem("Chromium and its driver", {
    "apt-get": "chromium chromium-driver fonts-noto-cjk fonts-noto-color-emoji",
    dnf: "chromium chromedriver",
    brew: "--cask google-chrome chromedriver",
  });
}

/** It only saves time, so nobody is asked to install it: root gets it where apt has it. */
export async function setUpHeadlessShell() {
  if (locate(HEADLESS_SHELL) || process.getuid?.() !== 0 || !ask("apt-cache", ["show", HEADLESS_SHELL])) return;
  await run("sh", ["-c", `apt-get update && apt-get install -y ${HEADLESS_SHELL}`], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}

/** Safari's engine. WebKitGTK has no headless mode, so it needs a virtual display. */
export async function setUpWebKit() {
  if (locate(WEBKIT_DRIVER) && (isMacOs || locate("xvfb-run"))) return;
  await installFromSystem("WebKit's driver and a virtual display", {
    "apt-get": "--no-install-recommends webkit2gtk-driver xvfb xauth",
    dnf: "webkitgtk6.0 xorg-x11-server-Xvfb",
  });
}

export async function setUpFirefox() {
  if (!locate("firefox") || !locate("geckodriver")) await installFromConda("firefox", ["firefox", "geckodriver"]);
}
