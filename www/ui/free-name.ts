/** The first of stem1, stem2… that is not taken. */
export function freeName(stem: string, taken: Iterable<string>): string {
  const names = new Set(taken);
  let number = 1;
  while (names.has(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}
