// The lessons, in the order of their files. Only their titles are in the first download.

const titles = import.meta.glob<string>("./*.txt", { query: "?title", import: "default", eager: true });
const texts = import.meta.glob<string>("./*.txt", { query: "?raw", import: "default" });

export interface Listed {
  /** The file's name, without its number. */
  name: string;
  /** From 1. */
  number: number;
  title: string;
  load(): Promise<string>;
}

export const lessons: Listed[] = Object.entries(texts)
  .sort(([one], [other]) => one.localeCompare(other))
  .map(([path, load], index) => ({
    name: path.replace(/^\.\/\d+-|\.txt$/g, ""),
    number: index + 1,
    title: titles[path] ?? "",
    load,
  }));

export function findLesson(name: string | null | undefined): Listed | undefined {
  return lessons.find((lesson) => lesson.name === name);
}
