// A template that was printed from a tree is read back as that tree, and a damaged one is read or refused with a Fault.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {parseTemplate} from '../../../src/engine/expressions/expression-parser.ts';
import {literal} from '../../../src/engine/expressions/expression.ts';
import {Fault} from '../../../src/protocol/errors.ts';
import {DEFAULT_LIMITS} from '../../../src/protocol/limits.ts';
import {toPointer} from '../../../src/util/pointer.ts';

const SYNTAX = [
  '${',
  '${',
  '}',
  '}',
  '$',
  '{',
  '\\',
  '(',
  ')',
  'f(',
  'v:',
  ',',
  ':',
  "'",
  '"',
  ' ',
  '\n',
  '/',
  '~',
  '1',
  'a',
  '名',
  '😀',
];
const joined = (pieces, minLength, maxLength) =>
  fc.array(fc.constantFrom(...pieces), {minLength, maxLength}).map((parts) => parts.join(''));
const space = fc.constantFrom('', '', ' ', '\n\t');
const name = fc.constantFrom('f', 'formatDate', '_x1', '名前', '__proto__', 'true');

// Each of these generates a source, and the tree that it stands for.
const scalar = fc
  .oneof(
    fc.constantFrom(true, false, null),
    fc.double({noNaN: true, noDefaultInfinity: true}).map((number) => number + 0),
  )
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

const {expression} = fc.letrec((tie) => ({
  expression: fc
    .tuple(fc.oneof({maxDepth: 4}, scalar, string, binding, tie('call')), fc.boolean(), space)
    .map(([{source, tree}, isBraced, gap]) => ({
      source: gap + (isBraced ? `\${${gap}${source}${gap}}` : source) + gap,
      tree,
    })),
  call: fc
    .tuple(name, fc.array(fc.tuple(name, tie('expression')), {maxLength: 3}), space)
    .map(([callee, args, gap]) => ({
      source: `${callee}${gap}(${args.map(([label, {source}]) => `${gap}${label}${gap}:${source}`).join(',')})`,
      tree: {kind: 'call', name: callee, args: args.map(([label, {tree}]) => [label, tree])},
    })),
}));

// A backslash at the end would escape the expression that follows.
const words = joined(SYNTAX, 0, 5).map((text) => text.replace(/\\$/, '\\.'));
const damage = fc.tuple(fc.nat(200), fc.nat(3), joined(SYNTAX, 0, 4));

export default fc.property(
  fc.array(fc.tuple(words, expression), {maxLength: 3}),
  damage,
  (parts, [at, removed, inserted]) => {
    const template = parts
      .map(([text, {source}]) => `${text.replaceAll('${', '\\${')}\${${source}}`)
      .join('');
    assert.deepEqual(
      parseTemplate(template, DEFAULT_LIMITS),
      parts.flatMap(([text, {tree}]) => (text ? [literal(text), tree] : [tree])),
    );
    const cut = at % (template.length + 1);
    for (const damaged of [
      template.slice(0, cut),
      template.slice(0, cut) + inserted + template.slice(cut + removed),
    ]) {
      try {
        parseTemplate(damaged, DEFAULT_LIMITS);
      } catch (error) {
        assert.ok(error instanceof Fault, error);
      }
    }
  },
);
