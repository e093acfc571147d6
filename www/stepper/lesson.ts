import type { Listed } from "../lessons/catalog.ts";
import { type LessonPart, readLesson } from "../wasm/listscope.js";

export interface LoadedLesson {
  /** The transcript, for the engine. */
  text: string;
  /** Its parts, with titles and captions in the reader's language. */
  parts: LessonPart[];
}

export const lessonOf = (text: string): LoadedLesson => ({ text, parts: readLesson(text).parts });

/** A translation has only the texts, in the order of the English parts. Without one, the lesson is in English. */
export async function loadLesson(listed: Listed, language: string): Promise<LoadedLesson> {
  const [text, translation = ""] = await Promise.all([listed.load(), listed.loadTranslation(language)]);
  const translated = readLesson(translation).parts;
  const translate = (part: LessonPart, at: number) => {
    const { title, caption } = translated[at] ?? part;
    return { ...part, title, caption };
  };
  return { text, parts: readLesson(text).parts.map(translate) };
}
