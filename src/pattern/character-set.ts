import {memoize} from '../util/memoize.js';
import type {PatternNode} from './parse.js';

export type SetNode = Extract<
  PatternNode,
  {type: 'value' | 'dot' | 'characterClass' | 'characterClassEscape' | 'unicodePropertyEscape'}
>;
type Member = SetNode | Extract<SetNode, {type: 'characterClass'}>['body'][number];
type Test = (codePoint: number) => boolean;

export interface CharacterSet {
  has: Test;
  /** The steps that one test is charged. */
  cost: number;
}

/** The built-in engine knows the Unicode tables, and one escape on one character cannot backtrack. */
const nativeSet = memoize((source): Test => {
  const expression = new RegExp(source, 'u');
  const ascii: boolean[] = [];
  return (code) =>
    code < 128
      ? (ascii[code] ??= expression.test(String.fromCharCode(code)))
      : expression.test(String.fromCodePoint(code));
});

function testFor(node: Member, flags: string): Test {
  if (node.type === 'characterClass') {
    const members = node.body.map((member) => testFor(member, flags));
    return (code) => members.some((has) => has(code)) !== node.negative;
  }
  if (node.type === 'dot' && flags.includes('s')) return () => true;
  if (node.type !== 'value' && node.type !== 'characterClassRange') return nativeSet(node.raw);
  const [low, high] =
    node.type === 'value'
      ? [node.codePoint, node.codePoint]
      : [node.min.codePoint, node.max.codePoint];
  const has: Test = (code) => code >= low && code <= high;
  if (!flags.includes('i')) return has;
  return (code) => {
    const character = String.fromCodePoint(code);
    return [character, character.toLowerCase(), character.toUpperCase()].some(
      (form) => form.length === character.length && has(form.codePointAt(0)!),
    );
  };
}

export function characterSet(node: SetNode, flags: string): CharacterSet {
  const members = node.type === 'characterClass' ? node.body.length : 1;
  return {has: testFor(node, flags), cost: Math.ceil(members / 4) * (flags.includes('i') ? 8 : 1)};
}
