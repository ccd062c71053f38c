/** Joins texts with an empty line between them. Missing and empty ones are left out. */
export function paragraphs(texts: readonly (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}

/** Lines under a heading. A section without lines is left out. */
export function section(title: string, lines: readonly string[]): string {
  return lines.length ? [`## ${title}`, ...lines].join('\n') : '';
}
