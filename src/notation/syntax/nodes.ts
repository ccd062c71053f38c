import type {Path} from '../../util/pointer.js';
import type {Operator} from '../operators.js';

/** The text of a statement. */
export interface Written {
  readonly line: number;
  readonly source: string;
}

/** Where something was written. */
export interface Place {
  readonly line: number;
  readonly statement: Written;
}

/** A fault or a mended slip. */
export interface Remark {
  readonly at: Place;
  readonly message: string;
}

interface Placed {
  readonly at: Place;
}

/** Its end has not been written yet, or could not be read. */
interface MayBeOpen extends Placed {
  readonly isOpen?: boolean;
}

export interface LiteralNode extends Placed {
  readonly kind: 'literal';
  readonly value: null | boolean | number;
}

export interface StringNode extends MayBeOpen {
  readonly kind: 'string';
  readonly value: string;
  readonly isRaw?: boolean;
}

export interface PathNode extends Placed {
  readonly kind: 'path';
  readonly path: Path;
}

export interface NameNode extends Placed {
  readonly kind: 'name';
  readonly name: string;
  /** Inside a `${...}`, Express reads a name as a relative path. */
  readonly isInString?: boolean;
}

export interface ListNode extends MayBeOpen {
  readonly kind: 'list';
  readonly items: readonly Node[];
}

export interface Entry {
  readonly key: string;
  readonly isQuoted?: boolean;
  readonly value: Node;
}

export interface MapNode extends MayBeOpen {
  readonly kind: 'map';
  readonly entries: readonly Entry[];
}

export interface Argument {
  readonly name?: string;
  readonly value: Node;
}

export interface CallNode extends MayBeOpen {
  /** A check is a call that starts with `?`. */
  readonly kind: 'call' | 'check';
  readonly name: string;
  readonly args: readonly Argument[];
  /** Nothing has been written after it, so it may yet become the operand of something. */
  readonly isLast?: boolean;
  /** The characters that it has so far. */
  readonly length?: number;
}

export interface NotNode extends Placed {
  readonly kind: 'not';
  readonly operand: Node;
}

export interface BinaryNode extends Placed {
  readonly kind: 'binary';
  readonly operator: Operator;
  readonly left: Node;
  readonly right: Node;
}

export interface ConditionalNode extends Placed {
  readonly kind: 'conditional';
  readonly condition: Node;
  readonly then: Node;
  readonly otherwise: Node;
}

/** `skip` is `_`. `unfinished` stands for a value of which too little has been written. */
export interface EmptyNode extends Placed {
  readonly kind: 'skip' | 'unfinished';
}

export type Node =
  | LiteralNode
  | StringNode
  | PathNode
  | NameNode
  | ListNode
  | MapNode
  | CallNode
  | NotNode
  | BinaryNode
  | ConditionalNode
  | EmptyNode;

export interface Statement extends Placed {
  /** What it gives a value to. A command such as `surface("id")` has none. */
  readonly target: NameNode | PathNode | undefined;
  /** As far as it could be read. */
  readonly value: Node;
  readonly fault: Remark | undefined;
  readonly slips: readonly Remark[];
  /** The number of its tokens. */
  readonly size: number;
}

export function isOpen(node: Node): boolean {
  return node.kind === 'unfinished' || ('isOpen' in node && node.isOpen === true);
}

/** `_` and `null` leave an argument out. */
export function isLeftOut(node: Node): boolean {
  return node.kind === 'skip' || (node.kind === 'literal' && node.value === null);
}

export function innerNodes(node: Node): readonly Node[] {
  switch (node.kind) {
    case 'list':
      return node.items;
    case 'map':
      return node.entries.map(({value}) => value);
    case 'call':
    case 'check':
      return node.args.map(({value}) => value);
    case 'not':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'conditional':
      return [node.condition, node.then, node.otherwise];
    default:
      return [];
  }
}
