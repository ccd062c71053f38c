import {Fault, quote} from '../../protocol/errors.js';
import {type Limits, overLimit} from '../../protocol/limits.js';
import {parsePath} from '../../util/pointer.js';
import {type Expression, literal} from './expression.js';

const KEYWORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES = new Map([
  ['n', '\n'],
  ['t', '\t'],
  ['r', '\r'],
]);
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const SPACE = /\s*/y;
const CALL_OPENING = /@?[\p{L}_][\p{L}\p{N}_]*\s*\(/uy;
const ARGUMENT_NAME = /[\p{L}_][\p{L}\p{N}_]*\s*:/uy;
const PATH = /[^}]*/y;
const PATH_AS_ARGUMENT = /[^},)]*/y;

class Parser {
  readonly #text: string;
  readonly #limits: Limits;
  #at = 0;
  #expressions = 0;

  constructor(text: string, limits: Limits) {
    this.#text = text;
    this.#limits = limits;
  }

  template(): Expression[] {
    const text = this.#text;
    const parts: Expression[] = [];
    let words = '';
    for (let open = text.indexOf('${'); open >= 0; open = text.indexOf('${', this.#at)) {
      const isEscaped = text[open - 1] === '\\';
      words += isEscaped ? `${text.slice(this.#at, open - 1)}\${` : text.slice(this.#at, open);
      this.#at = open + 2;
      if (isEscaped) continue;
      if (words) parts.push(literal(words));
      words = '';
      parts.push(this.#braced(1));
    }
    words += text.slice(this.#at);
    return words ? [...parts, literal(words)] : parts;
  }

  /** What follows a `${`, up to and with its `}`. */
  #braced(depth: number): Expression {
    const expression = this.#expression(depth, PATH);
    if (!this.#skip('}')) throw this.#expected('"}"');
    return expression;
  }

  #expression(depth: number, bare: RegExp): Expression {
    if (depth > this.#limits.nesting)
      throw overLimit(this.#limits, 'nesting', 'An expression is nested too deeply');
    if (++this.#expressions > this.#limits.elements)
      throw overLimit(this.#limits, 'elements', 'A template has too many expressions');
    // An argument in braces of its own is one level, not two.
    if (this.#skip('${')) return this.#braced(bare === PATH ? depth + 1 : depth);
    const first = this.#text[this.#at];
    if (first === '"' || first === "'") return literal(this.#quoted(first));
    const opening = this.#take(CALL_OPENING);
    if (opening) return this.#call(opening.slice(0, -1).trimEnd(), depth);
    const token = this.#take(bare).trimEnd();
    if (!token) return literal(undefined);
    if (KEYWORDS.has(token)) return literal(KEYWORDS.get(token));
    return NUMBER.test(token) ? literal(Number(token)) : {kind: 'binding', path: parsePath(token)};
  }

  #call(name: string, depth: number): Expression {
    const args: [string, Expression][] = [];
    while (!this.#skip(')')) {
      const label = this.#take(ARGUMENT_NAME);
      if (!label) throw this.#expected('a named argument, such as "value: /path", or ")"');
      args.push([label.slice(0, -1).trimEnd(), this.#expression(depth + 1, PATH_AS_ARGUMENT)]);
      this.#skip(',');
    }
    return {kind: 'call', name, args};
  }

  #quoted(mark: string): string {
    let value = '';
    while (++this.#at < this.#text.length) {
      const char = this.#text[this.#at];
      if (char === mark) {
        this.#at++;
        return value;
      }
      if (char !== '\\') {
        value += char;
      } else {
        const next = this.#text[++this.#at] ?? '';
        // Other backslashes stay, so that a pattern such as '\d+' works as written.
        value += ESCAPES.get(next) ?? (/["'\\]/.test(next) ? next : char + next);
      }
    }
    throw this.#expected('a closing quote');
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += found.length;
    return found;
  }

  /** Passes white space, and then `token` if it is next. */
  #skip(token: string): boolean {
    this.#take(SPACE);
    const isNext = this.#text.startsWith(token, this.#at);
    if (isNext) this.#at += token.length;
    return isNext;
  }

  #expected(what: string): Fault {
    return new Fault(
      'EXPRESSION_FAILED',
      `The template needs ${what} after ${quote(this.#text.slice(Math.max(0, this.#at - 30), this.#at))}.`,
    );
  }
}

/** Reads a `formatString` template into the parts to join. Throws a `Fault` if it is malformed or past a limit. */
export function parseTemplate(text: string, limits: Limits): readonly Expression[] {
  return new Parser(text, limits).template();
}
