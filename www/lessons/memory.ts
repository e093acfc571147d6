// How a page lends its storage to an element's lessons. An element without one remembers nothing.

/** Where a reader stands in a lesson. It holds none of the lesson's words, so it is the same in every language. */
export interface Place {
  /** From 0. */
  step: number;
  /** By step, a transcript of what the reader did after it. */
  typed: string[];
}

export interface LessonMemory {
  recall(lesson: string): Place | undefined;
  keep(lesson: string, place: Place): void;
  /** The reader goes on from it. After the last lesson, the page has to show something else. */
  goOnFrom(lesson: string): void;
  /** Whether the server holds something that the reader made, as opposed to the page's own demonstration. */
  hasOwnWork(): boolean;
}

export const memories = new WeakMap<Element, LessonMemory>();
