import {type Fault, quote} from '../../protocol/errors.js';
import {type Limits, overLimit} from '../../protocol/limits.js';
import {isLongInteger} from '../../util/long-integer.js';
import {memoize} from '../../util/memoize.js';
import {parsePath} from '../../util/pointer.js';
import {type Expression, literal} from './expression.js';
import {asFault, failed} from './faults.js';

/** Gives the parts of a `formatString` template, or the reason why there are none. */
export type TemplateParser = (text: string) => readonly Expression[] | Fault;

const OPENING = '${';
const KEYWORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES = new Map([
  ['n', '\n'],
  ['t', '\t'],
  ['r', '\r'],
  ['"', '"'],
  ["'", "'"],
  ['\\', '\\'],
]);
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
/** Such as `1.2.3`, or `true false`. A key that is spelt like this needs its `/`. */
const BROKEN_LITERAL = /^-?\d+\.[\d.]*$|^(true|false|null|-?[\d.]+)\s+(true|false|null|[-\d'"$/])/;
/** Such as `/price * 2` or `done ? 'yes' : 'no'`. Keys such as `Q1 - Q2` and `R & D` are paths. */
const OPERATOR = /\s([*?<>]|[<>!=]==?|\?\?|\|\||&&)\s|\s[-+/]\s+[\d/'"$]|^!/;
const SPACE = /\s*/y;
const CALL_OPENING = /@?[\p{L}_][\p{L}\p{N}_]*\s*\(/uy;
const ARGUMENT_NAME = /[\p{L}_][\p{L}\p{N}_]*\s*:/uy;
const TOKEN_IN_BRACES = /[^}]*/y;
const TOKEN_AS_ARGUMENT = /[^},)]*/y;
const CHARACTERS_QUOTED_IN_FAULT = 30;
const MOST_TEMPLATES_REMEMBERED = 2000;

function templateWords(value: string): Expression {
  return {kind: 'literal', value, isWords: true};
}

export function isTemplateWords(part: Expression): boolean {
  return part.kind === 'literal' && part.isWords === true;
}

function readToken(token: string): Expression {
  if (!token) return literal(undefined);
  if (KEYWORDS.has(token)) return literal(KEYWORDS.get(token));
  if (NUMBER.test(token)) return literal(isLongInteger(token) ? token : Number(token));
  if (BROKEN_LITERAL.test(token)) throw failed(`${quote(token)} is neither one value nor a path.`);
  if (OPERATOR.test(token)) {
    throw failed(`${quote(token)} is not a path: a template has calls, and no operators.`);
  }
  return {kind: 'binding', path: parsePath(token)};
}

class Parser {
  readonly #text: string;
  readonly #limits: Limits;
  #at = 0;
  #expressionCount = 0;

  constructor(text: string, limits: Limits) {
    this.#text = text;
    this.#limits = limits;
  }

  template(): Expression[] {
    const text = this.#text;
    const parts: Expression[] = [];
    let words = '';
    for (let open = text.indexOf(OPENING); open >= 0; open = text.indexOf(OPENING, this.#at)) {
      const isEscaped = text[open - 1] === '\\';
      words += isEscaped ? text.slice(this.#at, open - 1) + OPENING : text.slice(this.#at, open);
      this.#at = open + OPENING.length;
      if (isEscaped) continue;
      if (words) parts.push(templateWords(words));
      words = '';
      parts.push(this.#braced(1));
    }
    words += text.slice(this.#at);
    if (words) parts.push(templateWords(words));
    return parts;
  }

  /** What follows a `${`, up to and with its `}`. */
  #braced(depth: number): Expression {
    const expression = this.#expression(depth, TOKEN_IN_BRACES);
    if (!this.#skip('}')) throw this.#expected('"}"');
    return expression;
  }

  /** `token` says where a path, a number or a keyword ends. */
  #expression(depth: number, token: RegExp): Expression {
    this.#checkLimits(depth);
    // An argument in braces of its own is one level, not two.
    if (this.#skip(OPENING)) return this.#braced(token === TOKEN_AS_ARGUMENT ? depth : depth + 1);
    const first = this.#text[this.#at];
    if (first === '"' || first === "'") return literal(this.#quoted(first));
    const name = this.#takeName(CALL_OPENING);
    return name ? this.#call(name, depth) : readToken(this.#take(token).trimEnd());
  }

  #checkLimits(depth: number): void {
    const limits = this.#limits;
    this.#expressionCount++;
    if (depth > limits.nesting) {
      throw overLimit(limits, 'nesting', 'An expression is nested too deeply');
    }
    if (this.#expressionCount > limits.elements) {
      throw overLimit(limits, 'elements', 'A template has too many expressions');
    }
  }

  #call(name: string, depth: number): Expression {
    const args: [string, Expression][] = [];
    while (!this.#skip(')')) {
      const key = this.#takeName(ARGUMENT_NAME);
      if (!key) throw this.#expected('a named argument, such as "value: /path", or ")"');
      args.push([key, this.#expression(depth + 1, TOKEN_AS_ARGUMENT)]);
      this.#skip(',');
    }
    return {kind: 'call', name, args};
  }

  #quoted(mark: string): string {
    let value = '';
    this.#at++;
    while (this.#at < this.#text.length) {
      const character = this.#next();
      if (character === mark) return value;
      value += character === '\\' ? this.#escaped() : character;
    }
    throw this.#expected('a closing quote');
  }

  /** Other backslashes stay, so that a pattern such as '\d+' works as written. */
  #escaped(): string {
    const character = this.#next();
    return ESCAPES.get(character) ?? `\\${character}`;
  }

  #next(): string {
    const character = this.#text.charAt(this.#at);
    this.#at++;
    return character;
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += found.length;
    return found;
  }

  /** Takes a name and the one mark that follows it, and gives the name. */
  #takeName(pattern: RegExp): string {
    return this.#take(pattern).slice(0, -1).trimEnd();
  }

  /** Passes white space, and then `token` if it is next. */
  #skip(token: string): boolean {
    this.#take(SPACE);
    const isNext = this.#text.startsWith(token, this.#at);
    if (isNext) this.#at += token.length;
    return isNext;
  }

  #expected(what: string): Fault {
    const before = this.#text.slice(Math.max(0, this.#at - CHARACTERS_QUOTED_IN_FAULT), this.#at);
    return failed(`The template needs ${what} after ${quote(before)}.`);
  }
}

/** Reads a template into the parts to join. Throws a `Fault` if it is malformed or past a limit. */
export function parseTemplate(text: string, limits: Limits): readonly Expression[] {
  return new Parser(text, limits).template();
}

/** A parser that reads each template once, however many rows show it. */
export function templateParser(limits: Limits): TemplateParser {
  return memoize((text) => {
    try {
      return parseTemplate(text, limits);
    } catch (error) {
      return asFault(error);
    }
  }, MOST_TEMPLATES_REMEMBERED);
}
