import {causeOf} from '../../protocol/errors.js';
import type {Json, JsonObject, Value} from '../../util/json.js';
import {withValue} from '../../util/write-json.js';

const asJson = (_key: string, value: unknown): unknown =>
  typeof value === 'bigint' ? String(value) : value;

/** The results of tools as JSON would carry them. Each is copied once. */
export class Results {
  /** Why a result cannot be used, by its name. */
  readonly problems = new Map<string, string>();
  readonly #given: Readonly<Record<string, unknown>>;
  readonly #copies = new Map<string, {original: unknown; copy: Json}>();

  constructor(given: Readonly<Record<string, unknown>> = {}) {
    this.#given = given;
  }

  /** Those that there are now. */
  read(): JsonObject {
    const entries = Object.entries(this.#given).filter(([, value]) => value !== undefined);
    const copies = entries.map(([name, value]) => [name, this.#copy(name, value)] as const);
    let results: Value = Object.fromEntries(copies);
    // A dot in a path is read as a slash, so the tool "crm.search" is also at /crm/search.
    for (const [name, copy] of copies) {
      const keys = name.split('.');
      if (!Object.hasOwn(this.#given, keys[0])) results = withValue(results, keys, copy);
    }
    return results as JsonObject;
  }

  #copy(name: string, original: unknown): Json {
    const known = this.#copies.get(name);
    if (known && Object.is(known.original, original)) return known.copy;
    let copy: Json = null;
    try {
      copy = JSON.parse(JSON.stringify(original, asJson) ?? 'null') as Json;
      this.problems.delete(name);
    } catch (error) {
      this.problems.set(name, causeOf(error).split('\n')[0]);
    }
    this.#copies.set(name, {original, copy});
    return copy;
  }
}
