// The lessons, in the order of their files, and their translations. Only the English titles are in the first download.

const titles = import.meta.glob<string>("./*.txt", { query: "?title", import: "default", eager: true });
const texts = import.meta.glob<string>("./*.txt", { query: "?raw", import: "default" });
const translations = import.meta.glob<string>("../locales/*/lessons/*.txt", { query: "?raw", import: "default" });

export interface Listed {
  /** The file's name, without its number. */
  name: string;
  /** From 1. */
  number: number;
  load(): Promise<string>;
  /** Undefined where the English is to be used. */
  loadTranslation(language: string): Promise<string> | undefined;
  titleIn(language: string): Promise<string>;
}

export const lessons: Listed[] = Object.entries(texts)
  .sort(([one], [other]) => one.localeCompare(other))
  .map(([path, load], index) => {
    const loadTranslation = (language: string) => translations[`../locales/${language}/lessons${path.slice(1)}`]?.();
    return {
      name: path.replace(/^\.\/\d+-|\.txt$/g, ""),
      number: index + 1,
      load,
      loadTranslation,
      titleIn: async (language) => /^## (.+)/.exec((await loadTranslation(language)) ?? "")?.[1] ?? titles[path] ?? "",
    };
  });

export function findLesson(name: string | null | undefined): Listed | undefined {
  return lessons.find((lesson) => lesson.name === name);
}
