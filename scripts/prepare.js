// npm runs this before it packs, and when somebody installs the package from a git URL. Both need dist/.

import { realpathSync } from "node:fs";
import { rootDir } from "./lib/paths.js";

// It also runs after an install in this very checkout, which needs no build and may itself be part of one.
const { npm_command: command = "", INIT_CWD: calledFrom = rootDir } = process.env;
const isOwnInstall = ["install", "ci"].includes(command) && realpathSync(calledFrom) === realpathSync(rootDir);
if (!isOwnInstall) {
  await import("./install-packages.js");
  await import("./build.js");
}
