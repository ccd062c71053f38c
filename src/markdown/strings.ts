/**
 * Copies a substring. A substring keeps its whole parent alive, so holding one from each version of
 * a growing text would hold all the versions.
 */
export function detach(substring: string): string {
  return ` ${substring}`.slice(1);
}

/** Runs a global or sticky pattern from `index`. */
export function matchAt(pattern: RegExp, source: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(source);
}
