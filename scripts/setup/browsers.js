import { existsSync } from "node:fs";
import { locate } from "../lib/commands.js";
import { installFromConda, installFromSystem } from "./installers.js";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The Chromium or Chrome that every browser test drives. */
export function locateChromium() {
  return process.env.CHROME_BIN || [...CHROMIUM_NAMES.map(locate), MACOS_CHROME].find((path) => existsSync(path ?? ""));
}

export async function setUpChromium() {
  if (locateChromium() && locate("chromedriver")) return;
  await installFromSystem("Chromium and its driver", {
    "apt-get": "chromium chromium-driver fonts-noto-cjk fonts-noto-color-emoji",
    dnf: "chromium chromedriver",
    brew: "--cask google-chrome chromedriver",
  });
}

export async function setUpFirefox() {
  if (!locate("firefox") || !locate("geckodriver")) await installFromConda("firefox", ["firefox", "geckodriver"]);
}
