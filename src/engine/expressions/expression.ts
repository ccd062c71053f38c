import type {Catalog} from '../../catalog/catalog.js';
import type {Shape} from '../../catalog/definition.js';
import type {Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';

export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: Entries;
  /** Where its function is. Calls inside a template have none, and use that of the call around them. */
  readonly catalog?: Catalog;
  /** Its template is a literal, so all that it reads is known beforehand. */
  readonly hasLiteralTemplate?: boolean;
}

export type Entries = readonly (readonly [string, Expression])[];

/** A value in a record, read once and free of any version's spelling. */
export type Expression =
  | {readonly kind: 'literal'; readonly value: Value}
  | {readonly kind: 'binding'; readonly path: Path}
  | Call
  | {readonly kind: 'array'; readonly items: readonly Expression[]}
  | {readonly kind: 'object'; readonly entries: Entries}
  | {readonly kind: 'coerced'; readonly to: Shape['type']; readonly inner: Expression};

/** The one function that belongs to no catalog: the position of the current template item. */
export const INDEX = '@index';

export function literal(value: Value): Expression {
  return {kind: 'literal', value};
}

export function bindingOf(expression: Expression): Path | undefined {
  return expression.kind === 'coerced'
    ? bindingOf(expression.inner)
    : expression.kind === 'binding'
      ? expression.path
      : undefined;
}
