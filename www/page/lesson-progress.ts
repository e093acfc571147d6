// What a visitor has done in the lessons. Each lesson has keys of its own, so two tabs never write over each other's.

import { type Listed, lessons } from "../lessons/catalog.ts";
import type { Place } from "../lessons/memory.ts";
import { browserStorage, tabStorage } from "../ui/web-storage.ts";

const doneKey = (lesson: string) => `listscope.lesson.${lesson}.done`;
const placeKey = (lesson: string) => `listscope.lesson.${lesson}.place`;
const LATEST_KEY = "listscope.lesson.latest";

const listeners = new Set<() => void>();
const tellListeners = () => {
  for (const listener of listeners) listener();
};
addEventListener("storage", tellListeners);

/** Calls `draw` now, and whenever this tab or another has got further. */
export function followProgress(draw: () => void): void {
  listeners.add(draw);
  draw();
}

export const isDone = ({ name }: Listed) => browserStorage.getText(doneKey(name)) !== undefined;

export function markDone(lesson: string): void {
  browserStorage.set(doneKey(lesson), true);
  tellListeners();
}

/** A tab's own place comes first, so that a reload gives what it showed. */
export function recallPlace(lesson: string): Place | undefined {
  const { step, typed } = tabStorage.get<Place>(placeKey(lesson)) ?? browserStorage.get<Place>(placeKey(lesson)) ?? {};
  return typeof step === "number" && step >= 0 && Array.isArray(typed) ? { step, typed } : undefined;
}

export function keepPlace(lesson: string, place: Place): void {
  // What is too large for here is still among the earlier sessions.
  for (const storage of [tabStorage, browserStorage])
    if (!storage.set(placeKey(lesson), place)) storage.set(placeKey(lesson), { ...place, typed: [] });
  browserStorage.set(LATEST_KEY, lesson);
  tellListeners();
}

export function forgetPlace(lesson: string): void {
  for (const storage of [tabStorage, browserStorage]) storage.remove(placeKey(lesson));
  tellListeners();
}

export const hasBegun = () => browserStorage.getText(LATEST_KEY) !== undefined;

/** The first that is not done, from the one that was last open. Undefined when all are done. */
export function lessonToGoOnWith(): Listed | undefined {
  const latest = lessons.findIndex(({ name }) => name === browserStorage.get<string>(LATEST_KEY));
  return [...lessons.slice(Math.max(0, latest)), ...lessons].find((lesson) => !isDone(lesson));
}
