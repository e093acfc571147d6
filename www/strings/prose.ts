// Sentences in which keys, values and client names stand out as code.

export type Prose = (string | { code: string })[];

export const code = (text: string): Prose => [{ code: text || '""' }];

/** A template tag. What it interpolates stays text, whatever characters it holds. */
export function prose(literals: TemplateStringsArray, ...inserts: (string | Prose)[]): Prose {
  return literals.flatMap((literal, index) => [literal, inserts[index] ?? []].flat());
}

export function joined(parts: Prose[], separator: string): Prose {
  return parts.flatMap((part, index) => (index > 0 ? [separator, ...part] : part));
}
