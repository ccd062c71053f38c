import type {Pattern} from './pattern.js';

/** A set of patterns, by their keys. */
export class PatternTree {
  readonly #inner = new Map<Pattern[number], PatternTree>();
  #isMember = false;

  constructor(patterns: readonly Pattern[] = []) {
    for (const pattern of patterns) {
      pattern.reduce<PatternTree>((tree, key) => tree.#obtain(key), this).#isMember = true;
    }
  }

  /** Whether `pattern` is one of them, or lies inside one. */
  covers(pattern: Pattern): boolean {
    if (this.#isMember) return true;
    return pattern.length > 0 && (this.#inner.get(pattern[0])?.covers(pattern.slice(1)) ?? false);
  }

  /** Whether `pattern` is one of them, or holds one. */
  reaches(pattern: Pattern): boolean {
    return this.#at(pattern) !== undefined;
  }

  /** The keys by which they go on from `pattern`. */
  keysAfter(pattern: Pattern): string[] {
    const tree = this.#at(pattern);
    return tree ? [...tree.#inner.keys()].filter((key) => typeof key === 'string') : [];
  }

  #at(pattern: Pattern): PatternTree | undefined {
    return pattern.reduce<PatternTree | undefined>(
      (tree, key) => tree && tree.#inner.get(key),
      this,
    );
  }

  #obtain(key: Pattern[number]): PatternTree {
    const tree = this.#inner.get(key) ?? new PatternTree();
    this.#inner.set(key, tree);
    return tree;
  }
}
