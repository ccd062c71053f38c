import {quote} from '../../protocol/errors.js';
import {isLongInteger} from '../../util/long-integer.js';
import {BINARY_OPERATORS, type Operator} from '../operators.js';
import {Lexer} from './lexer.js';
import type {Argument, Entry, Node, Place, Statement, Written} from './nodes.js';
import {CLOSERS, isCloser, isMark, type Token} from './token.js';
import {TokenCursor} from './token-cursor.js';

/** Levels of brackets, and operators in a row. */
const DEEPEST = 90;

const KEYWORDS = new Map(Object.entries({true: true, false: false, null: null}));
/** How other languages spell ours. */
const FOREIGN_WORDS = new Map(
  Object.entries({True: 'true', False: 'false', None: 'null', undefined: 'null'}),
);
const FOREIGN_OPERATORS = new Map(
  Object.entries({'===': '==', '!==': '!=', '??': '||', and: '&&', or: '||'}),
);
/** Such as a postcode, which would lose its zeros as a number. */
const PADDED_DIGITS = /^0\d+$/;

function operatorOf(token: Token | undefined): Operator | undefined {
  if (token?.kind !== 'mark' && token?.kind !== 'name') return undefined;
  const text = FOREIGN_OPERATORS.get(token.text) ?? token.text;
  return Object.hasOwn(BINARY_OPERATORS, text) ? (text as Operator) : undefined;
}

function startsValue(token: Token | undefined): boolean {
  return token?.kind === 'mark' ? isMark(token, '[', '{', '?') : token?.kind !== 'error';
}

function hasText(node: Node): boolean {
  return node.kind === 'binary' ? [node.left, node.right].some(hasText) : node.kind === 'string';
}

class Parser {
  readonly #tokens: TokenCursor;
  readonly #isInString: boolean;
  #depth = 0;

  constructor(tokens: TokenCursor, isInString = false) {
    this.#tokens = tokens;
    this.#isInString = isInString;
  }

  statement(): Pick<Statement, 'target' | 'value'> {
    const tokens = this.#tokens;
    const head = this.expression();
    const isTarget = head.kind === 'name' || head.kind === 'path';
    const isAssignment = isTarget && this.#skipSign('=', ':');
    const value = isAssignment ? this.expression() : head;
    while (isCloser(tokens.peek()) || isMark(tokens.peek(), ',')) {
      tokens.mend(`Dropped a ${quote(tokens.take().text)} after the end of the statement.`);
    }
    if (tokens.peek()) tokens.expect('a new line, since all brackets are closed,');
    return {target: isAssignment ? head : undefined, value};
  }

  expression(): Node {
    const tokens = this.#tokens;
    const outerDepth = this.#depth;
    let node = this.#binary(1);
    if (node.kind !== 'check' && tokens.skip('?')) {
      this.#descend();
      const then = this.expression();
      if (!tokens.skip(':')) tokens.expect('":" and the other value');
      node = {
        kind: 'conditional',
        condition: node,
        then,
        otherwise: this.expression(),
        at: node.at,
      };
    }
    this.#depth = outerDepth;
    return node;
  }

  #descend(): void {
    if (++this.#depth <= DEEPEST) return;
    this.#tokens.fail('This is nested too deeply; give its parts names of their own.');
  }

  #binary(leastPrecedence: number): Node {
    const tokens = this.#tokens;
    const outerDepth = this.#depth;
    let left = this.#unary();
    for (;;) {
      const operator = operatorOf(tokens.peek());
      if (!operator || BINARY_OPERATORS[operator].precedence < leastPrecedence) break;
      const {text} = tokens.take();
      if (text !== operator) tokens.mend(`Read ${text} as ${operator}.`);
      this.#descend();
      const right = this.#binary(BINARY_OPERATORS[operator].precedence + 1);
      // Text that shows already stays while the rest of it is written.
      if (right.kind === 'unfinished' && operator === '+' && hasText(left)) break;
      left = {kind: 'binary', operator, left, right, at: left.at};
    }
    this.#depth = outerDepth;
    return left;
  }

  #unary(): Node {
    const tokens = this.#tokens;
    const next = tokens.peek();
    const following = tokens.peek(1);
    const isWordNot = next?.kind === 'name' && next.text === 'not' && following?.kind === 'path';
    if (!isMark(next, '!', '-', '+') && !isWordNot) return this.#primary();

    const at = tokens.place;
    const {text} = tokens.take();
    if (isWordNot) tokens.mend('Read not as !.');
    const isSign = text === '-' || text === '+';
    if (isSign && following?.kind === 'number') return this.#settled(this.#number(at, text));
    this.#descend();
    const operand = this.#unary();
    if (!isSign) return {kind: 'not', operand, at};
    const zero: Node = {kind: 'literal', value: 0, at};
    return {kind: 'binary', operator: text, left: zero, right: operand, at};
  }

  #primary(): Node {
    const tokens = this.#tokens;
    const at = tokens.place;
    const next = tokens.peek();
    if (next?.kind === 'string') {
      const {text, isRaw, isOpen} = tokens.take();
      return {kind: 'string', value: text, isRaw, isOpen, at};
    }
    if (next?.kind === 'number') return this.#settled(this.#number(at));
    if (next?.kind === 'path') return this.#settled(this.#path(at));
    if (next?.kind === 'name') return this.#named(at);
    if (isMark(next, '(', '${')) return this.#settled(this.#grouped(at));
    if (isMark(next, '[')) {
      const {items, isOpen} = this.#bracketed(() => this.expression());
      return {kind: 'list', items, isOpen, at};
    }
    if (isMark(next, '{')) {
      const {items, isOpen} = this.#bracketed(() => this.#entry());
      return {kind: 'map', entries: items, isOpen, at};
    }
    if (tokens.skip('?') && tokens.peek()?.kind === 'name') return this.#call('check', at);
    tokens.expect('a value');
    return {kind: 'unfinished', at};
  }

  /** What is written last may be only the start of a longer expression. */
  #settled(node: Node): Node {
    return this.#tokens.isWaiting ? {kind: 'unfinished', at: node.at} : node;
  }

  #number(at: Place, sign = ''): Node {
    const text = (sign === '-' ? sign : '') + this.#tokens.take().text;
    if (isLongInteger(text) || PADDED_DIGITS.test(text)) return {kind: 'string', value: text, at};
    const value = Number(text) || 0;
    if (Number.isFinite(value)) return {kind: 'literal', value, at};
    this.#tokens.fail(`${quote(text)} is too large for a number; put it in quotes.`);
    return {kind: 'unfinished', at};
  }

  #path(at: Place): Node {
    const tokens = this.#tokens;
    const {text} = tokens.take();
    const written = text.replace(/^\$/, '');
    if (written === text && !this.#isInString) tokens.mend(`Read ${text} as $${text}.`);
    const keys = written.split(/[/.]/).filter(Boolean);
    const isNextJoined = (): boolean => tokens.peek()?.start === tokens.previous.end;
    while (isNextJoined() && tokens.skip('[')) {
      const kind = tokens.peek()?.kind;
      if (kind === 'string' || kind === 'number') keys.push(tokens.take().text);
      if (isMark(tokens.previous, '[') || !tokens.skip(']')) {
        tokens.expect('a key in quotes or an index, and "]",');
      }
      if (tokens.peek()?.kind !== 'path' || !isNextJoined()) continue;
      keys.push(...tokens.take().text.split(/[/.]/).filter(Boolean));
    }
    const absolute = written.startsWith('/');
    if (!written.endsWith('.length')) return {kind: 'path', path: {absolute, keys}, at};
    tokens.mend('Read .length as count(...).');
    const list: Node = {kind: 'path', path: {absolute, keys: keys.slice(0, -1)}, at};
    return {kind: 'call', name: 'count', args: [{value: list}], at};
  }

  #named(at: Place): Node {
    const tokens = this.#tokens;
    const following = tokens.peek(1);
    if (isMark(following, '(') && !following?.isFirst) return this.#call('call', at);
    const {text} = tokens.take();
    const name = FOREIGN_WORDS.get(text) ?? text;
    if (name !== text) tokens.mend(`Read ${text} as ${name}.`);
    const value = KEYWORDS.get(name);
    if (value !== undefined) return this.#settled({kind: 'literal', value, at});
    if (name === '_') return this.#settled({kind: 'skip', at});
    return this.#settled({kind: 'name', name, isInString: this.#isInString, at});
  }

  #call(kind: 'call' | 'check', at: Place): Node {
    const tokens = this.#tokens;
    const {text: name, start} = tokens.take();
    if (!isMark(tokens.peek(), '(')) return this.#settled({kind, name, args: [], at});
    const {items: args, isOpen} = this.#bracketed(() => this.#argument());
    const length = tokens.previous.end - start;
    return {kind, name, args, isOpen, isLast: tokens.isWaiting, length, at};
  }

  #grouped(at: Place): Node {
    const tokens = this.#tokens;
    const closer = CLOSERS.get(tokens.take().text) ?? '';
    this.#descend();
    const inner = this.expression();
    if (tokens.skip(closer)) return inner;
    tokens.expect(quote(closer));
    return {kind: 'unfinished', at};
  }

  #argument(): Argument {
    const tokens = this.#tokens;
    const isNamed = tokens.peek()?.kind === 'name' && isMark(tokens.peek(1), '=', ':');
    if (!isNamed) return {value: this.expression()};
    const name = tokens.take().text;
    // Express's own templates have `name: value`.
    if (!this.#isInString || !tokens.skip(':')) this.#skipSign('=', ':');
    return {name, value: this.expression()};
  }

  #entry(): Entry {
    const tokens = this.#tokens;
    const kind = tokens.peek()?.kind;
    const hasKey = kind === 'name' || kind === 'string' || kind === 'number';
    const key = hasKey ? tokens.take().text : '';
    if (!hasKey || !this.#skipSign(':', '=')) tokens.expect('key: value');
    return {key, isQuoted: kind === 'string', value: this.expression()};
  }

  #skipSign(sign: string, mistaken: string): boolean {
    if (!this.#tokens.skip(mistaken)) return this.#tokens.skip(sign);
    this.#tokens.mend(`Read ${quote(mistaken)} as ${quote(sign)}.`);
    return true;
  }

  /** Reads from an opening bracket to its closing one. */
  #bracketed<Item>(readItem: () => Item): {items: Item[]; isOpen: boolean} {
    const tokens = this.#tokens;
    const at = tokens.place;
    const opener = tokens.take().text;
    const closer = CLOSERS.get(opener) ?? '';
    const items: Item[] = [];
    this.#descend();
    while (tokens.peek() && !isCloser(tokens.peek())) {
      items.push(readItem());
      const next = tokens.peek();
      if (!next || isCloser(next) || tokens.skip(',')) continue;
      // Without a gap it is more likely a quote inside a string, or a unit after a number.
      const hasGap = next.start > tokens.previous.end || isCloser(tokens.previous);
      if (hasGap && startsValue(next)) tokens.mend('Put in a missing comma.');
      else tokens.expect(`"," or ${quote(closer)}`);
    }
    const isOpen = !tokens.skip(closer);
    if (isOpen) tokens.expect(`${quote(closer)}, for the ${quote(opener)} of line ${at.line},`);
    return {items, isOpen};
  }
}

/** Reads as much of a statement as has been written, or as comes before its first fault. */
export function parseStatement(
  tokens: readonly Token[],
  written: Written,
  isComplete: boolean,
): Statement {
  const cursor = new TokenCursor(tokens, written, isComplete);
  const at = cursor.place;
  const {target, value} = new Parser(cursor).statement();
  return {target, value, fault: cursor.fault, slips: cursor.slips, size: tokens.length, at};
}

/** Reads the inside of a `${...}`. */
export function parseInterpolation(source: string, at: Place): Pick<Statement, 'value' | 'fault'> {
  const tokens: Token[] = [];
  const onToken = (token: Token): number => tokens.push(token);
  const lexer = new Lexer({line: at.line, isInString: true, onToken});
  lexer.push(source);
  lexer.end();
  const cursor = new TokenCursor(tokens, at.statement, true);
  const value = new Parser(cursor, true).expression();
  if (cursor.peek()) cursor.expect('an operator or "}"');
  return {value, fault: cursor.fault};
}
