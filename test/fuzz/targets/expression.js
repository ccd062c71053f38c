// A template that was printed from a tree is read back as that tree.
// A damaged one is either read, or refused with a Fault.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {parseTemplate} from '../../../src/engine/expressions/expression-parser.ts';
import {literal} from '../../../src/engine/expressions/expression.ts';
import {Fault} from '../../../src/protocol/errors.ts';
import {DEFAULT_LIMITS} from '../../../src/protocol/limits.ts';
import {toPointer} from '../../../src/util/pointer.ts';

/** The braces of an expression are listed twice, so that they come up more often. */
const SYNTAX = ['${', '${', ...'}}${\\()', 'f(', 'v:', ...',:\'" \n/~1a名😀'];
const joined = (pieces, minLength, maxLength) =>
  fc.array(fc.constantFrom(...pieces), {minLength, maxLength}).map((parts) => parts.join(''));
const space = fc.constantFrom('', '', ' ', '\n\t');
const name = fc.constantFrom('f', 'formatDate', '_x1', '名前', '__proto__', 'true');

// Adding zero turns -0, which prints as "0", into 0.
const number = fc.double({noNaN: true, noDefaultInfinity: true}).map((value) => value + 0);

// Each of these generates a source, and the tree that it stands for.
const scalar = fc
  .oneof(fc.constantFrom(true, false, null), number)
  .map((value) => ({source: String(value), tree: literal(value)}));
const string = fc.tuple(joined(SYNTAX, 0, 6), fc.constantFrom("'", '"')).map(([value, mark]) => ({
  source: mark + value.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`) + mark,
  tree: literal(value),
}));
const binding = fc
  .tuple(
    fc.boolean(),
    fc.array(joined(['a', 'b c', '名', '~', '/', 'x-1', '@'], 1, 2), {minLength: 1, maxLength: 3}),
  )
  .map(([absolute, keys]) => ({
    source: toPointer(keys).slice(absolute ? 0 : 1),
    tree: {kind: 'binding', path: {absolute, keys: [...keys]}},
  }));

function padExpression([{source, tree}, isBraced, gap]) {
  const inner = isBraced ? `\${${gap}${source}${gap}}` : source;
  return {source: gap + inner + gap, tree};
}

function toCall([callee, args, gap]) {
  const sources = args.map(([label, {source}]) => `${gap}${label}${gap}:${source}`);
  const trees = args.map(([label, {tree}]) => [label, tree]);
  return {
    source: `${callee}${gap}(${sources.join(',')})`,
    tree: {kind: 'call', name: callee, args: trees},
  };
}

const {expression} = fc.letrec((tie) => {
  const bare = fc.oneof({maxDepth: 4}, scalar, string, binding, tie('call'));
  const args = fc.array(fc.tuple(name, tie('expression')), {maxLength: 3});
  return {
    expression: fc.tuple(bare, fc.boolean(), space).map(padExpression),
    call: fc.tuple(name, args, space).map(toCall),
  };
});

// A backslash at the end would escape the expression that follows.
const words = joined(SYNTAX, 0, 5).map((text) => text.replace(/\\$/, '\\.'));
const anyParts = fc.array(fc.tuple(words, expression), {maxLength: 3});
const anyDamage = fc.record({at: fc.nat(200), removed: fc.nat(3), inserted: joined(SYNTAX, 0, 4)});

const wordsOf = (text) => ({...literal(text), isWords: true});

function printPart([text, {source}]) {
  const escaped = text.replaceAll('${', '\\${');
  return `${escaped}\${${source}}`;
}

function assertReadOrRefused(template) {
  try {
    parseTemplate(template, DEFAULT_LIMITS);
  } catch (error) {
    assert.ok(error instanceof Fault, error);
  }
}

export default fc.property(anyParts, anyDamage, (parts, {at, removed, inserted}) => {
  const template = parts.map(printPart).join('');
  const trees = parts.flatMap(([text, {tree}]) => (text ? [wordsOf(text), tree] : [tree]));
  assert.deepEqual(parseTemplate(template, DEFAULT_LIMITS), trees);

  const cut = at % (template.length + 1);
  const start = template.slice(0, cut);
  assertReadOrRefused(start);
  assertReadOrRefused(start + inserted + template.slice(cut + removed));
});
