import type {Catalog} from '../../catalog/catalog.js';
import type {Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';

export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: Entries;
  /** Where its function is. A call inside a template uses the catalog of the call around it. */
  readonly catalog?: Catalog;
  /** Its template is a literal, so all that it reads is known beforehand. */
  readonly hasLiteralTemplate?: boolean;
  /** Its result is used as a URL. */
  readonly givesUrl?: boolean;
}

export interface Literal {
  readonly kind: 'literal';
  readonly value: Value;
  /** It is a template's own words, outside any `${...}`. */
  readonly isWords?: boolean;
}

export type Entries = readonly (readonly [key: string, expression: Expression])[];

/** What the result of a binding or a call can be turned into. */
export type Coercion = 'string' | 'number' | 'boolean' | 'strings';

/** A value in a record, read once and free of any version's spelling. */
export type Expression =
  | Literal
  | Call
  | {readonly kind: 'binding'; readonly path: Path}
  | {readonly kind: 'array'; readonly items: readonly Expression[]}
  | {readonly kind: 'object'; readonly entries: Entries}
  | {readonly kind: 'coerced'; readonly to: Coercion; readonly inner: Expression};

export function literal(value: Value): Literal {
  return {kind: 'literal', value};
}

export function coerced(to: Coercion, inner: Expression): Expression {
  return {kind: 'coerced', to, inner};
}

/** The path that an expression is bound to, if it is just a binding. */
export function bindingOf(expression: Expression): Path | undefined {
  if (expression.kind === 'coerced') return bindingOf(expression.inner);
  return expression.kind === 'binding' ? expression.path : undefined;
}

/** The expressions that are directly inside one. */
export function innerExpressions(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'coerced':
      return [expression.inner];
    case 'array':
      return expression.items;
    case 'object':
      return expression.entries.map(([, member]) => member);
    case 'call':
      return expression.args.map(([, argument]) => argument);
    default:
      return [];
  }
}
