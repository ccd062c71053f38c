/** Joins texts with an empty line between them. Missing and empty ones are left out. */
export function paragraphs(texts: readonly (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}
