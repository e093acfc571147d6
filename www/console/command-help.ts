// What the command table says of a command, in the language in use.

import { translate } from "../strings/say.ts";

const idOf = (words: string) => words.replace(/\W+/g, "-").replace(/^-|-$/g, "");

export function summaryOf(name: string, english: string): string {
  return translate(`command-${name.endsWith(" HELP") ? "subcommands" : idOf(name)}`, english);
}

/** Many commands have the same cost, so its English is its id. */
export const costOf = (english: string) => translate(`cost-${idOf(english)}`, english);
