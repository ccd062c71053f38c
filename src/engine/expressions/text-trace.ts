import type {TextRange} from '../../markdown/verbatim.js';
import {equal, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Scope} from '../data/scope.js';
import {type Expression, innerExpressions} from './expression.js';

/** A value was taken from the data, outside any `${...}`. */
export interface Reading {
  readonly kind: 'reading';
  readonly path: Path;
  readonly scope: Scope;
  readonly value: Value;
}

/** A template was filled in. */
export interface Filling {
  readonly kind: 'filling';
  readonly template: string;
  readonly value: string;
  /** Where each `${...}` put its value. */
  readonly ranges: readonly TextRange[];
}

/** What went into a text while it was computed, in order. */
export type TextTrace = (Reading | Filling)[];

export function wholeOf(text: string): TextRange[] {
  return [{start: 0, end: text.length}];
}

function holdsLiteral(expression: Expression, text: string): boolean {
  if (expression.kind === 'literal') return expression.value === text;
  return innerExpressions(expression).some((inner) => holdsLiteral(inner, text));
}

/**
 * Knows which parts of the strings in one computation are verbatim. A function is a black box: a
 * string that it hands on unchanged keeps its ranges, and any other may hold all that went in.
 */
class Origins {
  readonly #expression: Expression;
  readonly #known = new Map<Value, readonly TextRange[]>();
  #hasVerbatimInput = false;

  constructor(expression: Expression) {
    this.#expression = expression;
  }

  rangesIn(text: string): readonly TextRange[] {
    const known = this.#known.get(text);
    if (known) return known;
    const isAuthored = !this.#hasVerbatimInput || holdsLiteral(this.#expression, text);
    return isAuthored ? [] : wholeOf(text);
  }

  addAuthored(value: Value): void {
    if (!this.#known.has(value)) this.#known.set(value, []);
  }

  addTyped(value: Value): void {
    this.#hasVerbatimInput = true;
    if (typeof value === 'string') this.#known.set(value, wholeOf(value));
  }

  addFilling({template, value, ranges}: Filling): void {
    // The words of a template are Markdown only if they are all the agent's own.
    const isAuthored = this.rangesIn(template).length === 0;
    const earlier = this.#known.get(value) ?? [];
    const isAmbiguous = earlier.length > 0 && !equal(earlier, ranges);
    this.#known.set(value, isAuthored && !isAmbiguous ? ranges : wholeOf(value));
    this.#hasVerbatimInput = true;
  }
}

export interface TracedText {
  readonly expression: Expression;
  readonly trace: TextTrace;
  readonly text: string;
}

/** The parts of a computed text that were typed, or put in by `${...}`. */
export function verbatimRanges(
  {expression, trace, text}: TracedText,
  isTyped: (reading: Reading) => boolean,
): readonly TextRange[] {
  const origins = new Origins(expression);
  for (const step of trace) {
    if (step.kind === 'filling') origins.addFilling(step);
    else if (isTyped(step)) origins.addTyped(step.value);
    else origins.addAuthored(step.value);
  }
  return origins.rangesIn(text);
}
