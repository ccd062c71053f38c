import {isObject, type Json} from '../../util/json.js';
import {asData} from '../prompt/as-data.js';

/** It has one length, so that it tells nothing of the value. */
const MASK = '••••••••';
/** A shorter value, such as a PIN, is often part of another word or number by chance. */
const SHORTEST_DISTINCT = 6;
const ENDS_IN_WORD = /[\p{L}\p{N}]$/u;
const STARTS_IN_WORD = /^[\p{L}\p{N}]/u;

/** A value as it is, inside JSON, inside a prompt and inside a URL. */
function spellingsOf(secret: string): string[] {
  const wellFormed = Buffer.from(secret).toString();
  const quoted = [JSON.stringify(secret), asData(secret)];
  return [secret, ...quoted.map((text) => text.slice(1, -1)), encodeURIComponent(wellFormed)];
}

function maskSpelling(text: string, spelling: string): string {
  if (spelling.length >= SHORTEST_DISTINCT) return text.replaceAll(spelling, MASK);
  return text.replaceAll(spelling, (found, start: number) => {
    const followsWord = ENDS_IN_WORD.test(text.charAt(start - 1));
    const precedesWord = STARTS_IN_WORD.test(text.charAt(start + found.length));
    return followsWord || precedesWord ? found : MASK;
  });
}

/** A copy of JSON in which `change` has replaced each string and number. It gets their keys. */
export function mapLeaves(
  value: Json,
  change: (leaf: string | number, key: string) => Json,
  key = '',
): Json {
  if (typeof value === 'string' || typeof value === 'number') return change(value, key);
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change, key));
  if (!isObject(value)) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([name, item]) => [name, mapLeaves(item, change, name)]));
}

/** Hides the values of obscured inputs wherever they are repeated. */
export class Mask {
  readonly #secrets: ReadonlySet<string>;
  /** The longest comes first, since it may hold another. */
  readonly #spellings: readonly string[];

  constructor(secrets: readonly string[]) {
    this.#secrets = new Set(secrets.filter(Boolean));
    const spellings = new Set([...this.#secrets].flatMap(spellingsOf));
    this.#spellings = [...spellings].sort((a, b) => b.length - a.length);
  }

  get isEmpty(): boolean {
    return this.#secrets.size === 0;
  }

  isSecret(leaf: string | number): boolean {
    return this.#secrets.has(String(leaf));
  }

  text(text: string): string {
    return this.#spellings.reduce(maskSpelling, text);
  }

  json(value: Json): Json {
    if (this.isEmpty) return value;
    return mapLeaves(value, (leaf) => {
      if (this.isSecret(leaf)) return MASK;
      return typeof leaf === 'string' ? this.text(leaf) : leaf;
    });
  }
}
