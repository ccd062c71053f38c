// The parts of a pattern that match exactly one character: `a`, `.`, `\d`, `\p{L}` and `[a-z]`.
import {memoize} from '../util/memoize.js';
import type {NodeOfType, PatternNode} from './parse.js';

const SET_TYPES = [
  'value',
  'dot',
  'characterClass',
  'characterClassEscape',
  'unicodePropertyEscape',
] as const;

export type SetNode = NodeOfType<(typeof SET_TYPES)[number]>;
type Member = SetNode | NodeOfType<'characterClass'>['body'][number];
type CharacterTest = (codePoint: number) => boolean;

export interface CharacterSet {
  readonly has: CharacterTest;
  /** The steps that one test is charged. */
  readonly cost: number;
}

const ASCII_END = 128;
const MEMBERS_PER_STEP = 4;
/** A test that ignores case takes about this many times as long. */
const IGNORE_CASE_COST = 8;

export function isSetNode(node: PatternNode): node is SetNode {
  return SET_TYPES.some((type) => type === node.type);
}

/**
 * The built-in engine knows the Unicode tables, and one escape on one character cannot backtrack.
 */
const nativeTest = memoize((source): CharacterTest => {
  const expression = new RegExp(source, 'u');
  const asciiResults: boolean[] = [];
  return (code) => {
    if (code >= ASCII_END) return expression.test(String.fromCodePoint(code));
    asciiResults[code] ??= expression.test(String.fromCharCode(code));
    return asciiResults[code];
  };
});

function rangeTest(low: number, high: number, flags: string): CharacterTest {
  const isInRange: CharacterTest = (code) => code >= low && code <= high;
  if (!flags.includes('i')) return isInRange;
  return (code) => {
    const character = String.fromCodePoint(code);
    const forms = [character, character.toLowerCase(), character.toUpperCase()];
    // A form of several characters, as `SS` is of `ß`, does not count.
    return forms.some(
      (form) => form.length === character.length && isInRange(form.codePointAt(0) ?? code),
    );
  };
}

function testFor(node: Member, flags: string): CharacterTest {
  switch (node.type) {
    case 'value':
      return rangeTest(node.codePoint, node.codePoint, flags);
    case 'characterClassRange':
      return rangeTest(node.min.codePoint, node.max.codePoint, flags);
    case 'characterClass': {
      const members = node.body.map((member) => testFor(member, flags));
      return (code) => members.some((has) => has(code)) !== node.negative;
    }
    case 'dot':
      return flags.includes('s') ? () => true : nativeTest(node.raw);
    default:
      return nativeTest(node.raw);
  }
}

export function characterSet(node: SetNode, flags: string): CharacterSet {
  const memberCount = node.type === 'characterClass' ? node.body.length : 1;
  const steps = Math.ceil(memberCount / MEMBERS_PER_STEP);
  return {has: testFor(node, flags), cost: flags.includes('i') ? steps * IGNORE_CASE_COST : steps};
}
