import type {Catalog} from '../catalog/catalog.js';

export interface BinaryOperator {
  /** `and` and `or` take `values`. The others take `a` and `b`. */
  readonly call: string;
  /** A higher one binds more tightly. All group from the left. */
  readonly precedence: number;
}

export const BINARY_OPERATORS = {
  '||': {call: 'or', precedence: 1},
  '&&': {call: 'and', precedence: 2},
  '==': {call: 'equals', precedence: 3},
  '!=': {call: 'notEquals', precedence: 3},
  '<': {call: 'lessThan', precedence: 4},
  '<=': {call: 'atMost', precedence: 4},
  '>': {call: 'greaterThan', precedence: 4},
  '>=': {call: 'atLeast', precedence: 4},
  '+': {call: 'add', precedence: 5},
  '-': {call: 'subtract', precedence: 5},
  '*': {call: 'multiply', precedence: 6},
  '/': {call: 'divide', precedence: 6},
} as const satisfies Record<string, BinaryOperator>;
export type Operator = keyof typeof BINARY_OPERATORS;

/** The functions behind `!a`, `a ? b : c`, a condition that is no boolean, `${...}` and `set`. */
export const NOT = 'not';
export const IF = 'if';
export const TRUTHY = 'truthy';
export const FORMAT_STRING = 'formatString';
export const SET = 'set';
/** The functions that a template may be over. */
export const LIST_VIEWS: readonly string[] = ['filter', 'sort'];

/** The specification's components that a bare string and a bare list stand for. */
export const TEXT = 'Text';
export const COLUMN = 'Column';

/** The props that a catalog may give to every component. */
export const VISIBLE = 'visible';
export const ITEMS = 'items';

/** Which of the additions to Express a catalog can express. */
export interface Additions {
  /** A string where a component is expected. */
  readonly bareText: boolean;
  /** A list where one component is expected. */
  readonly bareList: boolean;
  /** `${...}` in any string. */
  readonly interpolation: boolean;
  /** The binary operators that it has. */
  readonly operators: readonly Operator[];
  /** `!a`. */
  readonly not: boolean;
  /** `a ? b : c` of values. */
  readonly conditional: boolean;
  /** Any value may be a condition. */
  readonly truthy: boolean;
  /** `visible=`, and `a ? b : c` of components. */
  readonly visible: boolean;
  /** `_template` over `filter` and `sort`. */
  readonly listViews: boolean;
  readonly set: boolean;
}

export function additionsOf(catalog: Catalog): Additions {
  const has = (name: string): boolean => catalog.functions.has(name);
  const operators = Object.keys(BINARY_OPERATORS) as Operator[];
  return {
    bareText: catalog.components.has(TEXT),
    bareList: catalog.components.has(COLUMN),
    interpolation: has(FORMAT_STRING),
    operators: operators.filter((operator) => has(BINARY_OPERATORS[operator].call)),
    not: has(NOT),
    conditional: has(IF),
    truthy: has(TRUTHY),
    visible: catalog.commonProps.has(VISIBLE),
    listViews: catalog.commonProps.has(ITEMS) && LIST_VIEWS.every(has),
    set: has(SET),
  };
}
