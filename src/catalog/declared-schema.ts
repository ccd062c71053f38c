import {resolve} from './compiler/references.js';
import {sectionsOf} from './compiler/sections.js';
import type {CatalogDocument} from './definition.js';
import type {Declaration} from './entries.js';
import {getOwn, isObject, type JsonObject, type Value} from '../util/json.js';

const BRANCH_KEYWORDS = ['allOf', 'oneOf', 'anyOf'];

/**
 * A schema as its document has it, with all its references and branches. It tells the little that
 * a compiled definition does not: the place of `checks`, the words of an enum, and what an item
 * of a list requires.
 */
export class DeclaredSchema {
  readonly #document: CatalogDocument;
  /** Inherited ones come before those that refer to them. */
  readonly #branches: JsonObject[] = [];
  /** The strings of its enums. */
  readonly words: readonly string[];
  /** The JSON types that it names. */
  readonly types: readonly string[];
  readonly #props = new Map<string, DeclaredSchema>();
  #items: DeclaredSchema | undefined;

  constructor(schemas: readonly Value[], document: CatalogDocument) {
    this.#document = document;
    const seen = new Set<Value>();
    const add = (schema: Value): void => {
      if (!isObject(schema) || seen.has(schema)) return;
      seen.add(schema);
      const target = typeof schema.$ref === 'string' && resolve(schema.$ref, document, []);
      if (typeof target === 'object') add(target.schema);
      BRANCH_KEYWORDS.flatMap((keyword) => schema[keyword]).forEach(add);
      this.#branches.push(schema);
    };
    schemas.forEach(add);
    this.words = this.#strings('enum');
    this.types = this.#strings('type');
  }

  /** The props of a component, or the arguments of a function. */
  static of({name, document}: Declaration, kind: 'components' | 'functions'): DeclaredSchema {
    const section = sectionsOf(document)[kind].find((each) => each.name === name);
    const whole = new DeclaredSchema([section?.schema], document);
    return kind === 'functions' ? whole.prop('args') : whole;
  }

  get propNames(): string[] {
    const names = this.#all('properties').filter(isObject).flatMap(Object.keys);
    return [...new Set(names)];
  }

  /** Beside its enums it has a branch that takes other strings. */
  get takesOtherWords(): boolean {
    return this.#branches.some((branch) => {
      const isCommonType =
        typeof branch.$ref === 'string' && /Dynamic(String|Value)$/.test(branch.$ref);
      const isAlternative = this.#branches.some(({oneOf, anyOf}) =>
        [oneOf, anyOf].flat().includes(branch),
      );
      return isAlternative && (isCommonType || (branch.type === 'string' && !branch.enum));
    });
  }

  get required(): string[] {
    return this.#strings('required');
  }

  prop(name: string): DeclaredSchema {
    const known = this.#props.get(name);
    if (known) return known;
    const schemas = this.#all('properties').map((props) => getOwn(props, name));
    const prop = new DeclaredSchema(schemas, this.#document);
    this.#props.set(name, prop);
    return prop;
  }

  items(): DeclaredSchema {
    this.#items ??= new DeclaredSchema(this.#all('items'), this.#document);
    return this.#items;
  }

  #all(keyword: string): Value[] {
    return this.#branches.map((branch) => branch[keyword]);
  }

  #strings(keyword: string): string[] {
    return this.#all(keyword)
      .flat()
      .filter((each) => typeof each === 'string');
  }
}
