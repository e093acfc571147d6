import { locate } from "../lib/commands.js";
import { installFromConda } from "./installers.js";

export async function setUpActionlint() {
  if (!locate("actionlint")) await installFromConda("actionlint", ["actionlint"]);
}
