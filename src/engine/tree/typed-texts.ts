import {isPlainWords} from '../../markdown/single-line.js';
import {getOwn, isContainer, type Value} from '../../util/json.js';
import type {SurfaceOwner} from '../surface.js';

const MOST_REMEMBERED = 500;

const byEngine = new WeakMap<SurfaceOwner, TypedTexts>();

/**
 * What the person has typed that would read as Markdown. It is still theirs when the agent sends it
 * back, at any path of any surface, and the data model no longer knows that.
 */
export class TypedTexts {
  /** Oldest first. */
  readonly #texts = new Set<string>();

  static of(engine: SurfaceOwner): TypedTexts {
    const texts = byEngine.get(engine) ?? new TypedTexts();
    byEngine.set(engine, texts);
    return texts;
  }

  get isEmpty(): boolean {
    return this.#texts.size === 0;
  }

  /** Remembers each text that `typed` has where `untyped` has something else. */
  addDifferences(untyped: Value, typed: Value): void {
    if (typed === untyped) return;
    if (typeof typed === 'string') {
      this.add(typed);
    } else if (Array.isArray(typed) && Array.isArray(untyped)) {
      typed.forEach((item, index) => this.addDifferences(untyped[index], item));
    } else if (isContainer(typed)) {
      for (const [key, inner] of Object.entries(typed)) {
        this.addDifferences(getOwn(untyped, key), inner);
      }
    }
  }

  /** Agents often trim what they are sent, so white space at the ends does not count. */
  add(text: string): void {
    if (isPlainWords(text)) return;
    const trimmed = text.trim();
    this.#texts.delete(trimmed);
    this.#texts.add(trimmed);
    const [oldest] = this.#texts;
    if (this.#texts.size > MOST_REMEMBERED) this.#texts.delete(oldest);
  }

  /** The texts that stand anywhere in the value. */
  foundIn(value: Value): string[] {
    if (this.isEmpty) return [];
    if (typeof value === 'string') return this.isIn(value) ? [value] : [];
    return isContainer(value) ? Object.values(value).flatMap((inner) => this.foundIn(inner)) : [];
  }

  /** Whether the value is one of the texts, or holds one. */
  isIn(value: Value): boolean {
    if (this.isEmpty) return false;
    if (typeof value === 'string') return this.#texts.has(value.trim());
    return isContainer(value) && Object.values(value).some((inner) => this.isIn(inner));
  }
}
