import {equal, isContainer, type Json, type Value} from '../../util/json.js';
import {isIndex, type Keys, overlap, type Path} from '../../util/pointer.js';
import {isIdName} from '../../util/row-ids.js';
import {type Expression, innerExpressions} from '../expressions/expression.js';
import type {EventAction, Plan} from '../records/plan.js';
import {reachedPlans, type Structure} from '../records/reached-plans.js';

/** The literals that actions send, by the names of the action and the value. */
type Literals = ReadonlyMap<string, readonly Json[]>;

/** A path whose value an action sends. */
export interface Companion extends Binding {
  /** The path as seen from the root. */
  readonly keys: Keys;
}

interface Binding {
  /** The names of the action and the value. */
  readonly label: string;
  readonly path: Path;
  /** The path, or the name under which it is sent, is that of an id. */
  readonly isId: boolean;
}

/** What actions send together with one value. */
export interface Company {
  readonly literals: Literals;
  readonly companions: readonly Companion[];
}

/** The surface, as far as its forms depend on it. */
interface Source extends Structure {
  readonly records: Structure['records'] & {plans(): Plan[]};
  readonly settings: {readonly sendDataModel?: boolean};
}

interface Sent {
  readonly literals: [label: string, value: Json][];
  readonly bindings: Binding[];
}

const WHOLE_MODEL: Binding = {label: '', path: {absolute: true, keys: []}, isId: false};

function collect(expression: Expression, names: Keys, sent: Sent): void {
  if (expression.kind === 'binding') {
    const {path} = expression;
    const isId = [names.at(-1), path.keys.at(-1)].some((name) => isIdName(name ?? ''));
    sent.bindings.push({label: JSON.stringify(names), path, isId});
  } else if (expression.kind === 'literal') {
    const value = expression.value ?? null;
    // It is also known without its action's name, since another action may take that one's place.
    sent.literals.push([JSON.stringify(names), value], [JSON.stringify(names.with(0, '')), value]);
  } else if (expression.kind === 'object') {
    for (const [name, member] of expression.entries) collect(member, [...names, name], sent);
  } else {
    // The arguments of a call, and the items of a list, are told apart by their order.
    const isWrapper = expression.kind === 'coerced';
    innerExpressions(expression).forEach((inner, index) => {
      collect(inner, isWrapper ? names : [...names, String(index)], sent);
    });
  }
}

function sentBy(action: EventAction, {settings}: Source): Sent {
  const sent: Sent = {literals: [], bindings: settings.sendDataModel ? [WHOLE_MODEL] : []};
  for (const [name, expression] of action.context) collect(expression, [action.name, name], sent);
  return sent;
}

const resolve = (path: Path, row: Keys): Keys =>
  path.absolute ? path.keys : [...row, ...path.keys];

/** What a surface's records say about its data: where its lists are, and what is sent together. */
export class Forms {
  readonly #source: Source;
  #sent: readonly Sent[] | undefined;
  #templates: readonly Path[] | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Whether a change to this plan can change what is known here. */
  static dependOn(plan: Plan | undefined): boolean {
    return plan !== undefined && (!!plan.actions || plan.edges.length > 0);
  }

  forget(): void {
    this.#sent = undefined;
    this.#templates = undefined;
  }

  /** Whether `value`, at `keys`, holds rows: it is an array, or a map that a template repeats. */
  isList(value: Value, keys: Keys): boolean {
    return Array.isArray(value) || (isContainer(value) && this.#isRepeated(keys));
  }

  companyOf(keys: Keys): Company {
    const literals = new Map<string, Json[]>();
    const companions: Companion[] = [];
    for (const sent of this.#actions()) {
      const row = this.#rowFromWhichSent(sent, keys);
      if (!row) continue;
      for (const [label, value] of sent.literals) {
        literals.set(label, [...(literals.get(label) ?? []), value]);
      }
      for (const each of sent.bindings) companions.push({...each, keys: resolve(each.path, row)});
    }
    return {literals, companions};
  }

  /** The innermost row, or else the root, in which an action would send the value at `keys`. */
  #rowFromWhichSent({bindings}: Sent, keys: Keys): Keys | undefined {
    for (let depth = keys.length; depth >= 0; depth--) {
      const row = keys.slice(0, depth);
      const isRow = depth === 0 || isIndex(keys[depth - 1]) || this.#isRepeated(row.slice(0, -1));
      if (isRow && bindings.some(({path}) => overlap(resolve(path, row), keys))) return row;
    }
    return undefined;
  }

  #actions(): readonly Sent[] {
    this.#sent ??= reachedPlans(this.#source)
      .flatMap(({actions}) => [...(actions?.values() ?? [])])
      .flatMap((action) => ('call' in action ? [] : [sentBy(action, this.#source)]));
    return this.#sent;
  }

  #isRepeated(keys: Keys): boolean {
    this.#templates ??= this.#source.records
      .plans()
      .flatMap(({edges}) => edges.flatMap(({template}) => template ?? []));
    return this.#templates.some((path) => {
      const end = path.absolute ? keys : keys.slice(-path.keys.length);
      return equal(end, path.keys);
    });
  }
}
