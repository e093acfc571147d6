import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { createElement, VERBATIM } from "../ui/dom.ts";
import type { ShownLine } from "./lines.ts";

/** Chooses the lines that hold every word of what was typed into it. A reply goes with its command. */
export class LogFilter {
  readonly element = createElement("input", "log-filter field", {
    type: "search",
    hidden: "",
    "aria-label": say("log-filter"),
    placeholder: say("log-filter"),
    ...VERBATIM,
  });
  #words: string[] = [];
  /** Each console client's latest command, and the latest of anyone's. */
  readonly #commands = new Map<string, string>();
  #latest = "";

  constructor(onChange: () => void) {
    this.element.addEventListener("input", () => {
      // So that a group's name, such as `job:*`, finds its keys.
      this.#words = this.element.value.toLowerCase().match(/[^\s*]+/g) ?? [];
      onChange();
    });
  }

  get isOn(): boolean {
    return this.#words.length > 0;
  }

  /** What a line is found by. Lines have to come in their order. Undefined for one that is always shown. */
  topicOf(line: ShownLine): string | undefined {
    return this.#describe(line)?.toLowerCase();
  }

  passes(topic: string | undefined): boolean {
    return topic === undefined || this.#words.every((word) => topic.includes(word));
  }

  #describe(line: ShownLine): string | undefined {
    switch (line.kind) {
      case "traffic": {
        const { client, command, reply, calls } = line.traffic;
        return [`${client}>`, (command ?? reply)?.full, ...calls.map((call) => call.command)].join(" ");
      }
      case "command":
        this.#latest = `${line.client}> ${line.text}`;
        this.#commands.set(line.client, this.#latest);
        return this.#latest;
      case "reply":
      case "waiting":
      case "held":
        return this.#commands.get(line.client) ?? line.client;
      case "pushed":
        return `${line.client}> ${line.text}`;
      case "help":
        return this.#latest;
      case "hint":
        return line.offer ? this.#latest : inWords(line.message);
      case "comment":
      case "directive":
        return line.text;
      default:
        return undefined;
    }
  }
}
