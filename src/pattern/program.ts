// What a pattern is compiled to, and what the matcher runs.
import type {CharacterSet} from './character-set.js';

export enum Op {
  /** Consumes between `min` and `max` characters of `set`. */
  Characters,
  /** Goes on at `next`, and at `fallback` if that fails. */
  Fork,
  /** Only goes on at `next`. */
  Jump,
  /** Fails unless `anchor` matches here. */
  Anchor,
  /** Fails unless the instructions that follow match. They end in a `Match`, before `next`. */
  Look,
  /** As `Look`, but fails if they match. */
  NegativeLook,
  /** Stores the position in `register`. */
  Save,
  /** Unsets the registers from `min` up to, but not including, `max`. */
  Clear,
  /** Fails if the position is still the one in `register`. */
  Progress,
  /** Consumes the text between the positions in `register` and in the register after it. */
  Reference,
  /** As `Reference`, whatever the case of the letters. */
  CaselessReference,
  Match,
}

const EMPTY_SET: CharacterSet = {has: () => false, cost: 0};
const ANYWHERE = /(?:)/y;

/**
 * Each `Op` says which fields it uses. Every instruction has them all, because objects of one shape
 * keep the matcher's loop fast.
 */
export class Instruction {
  /** The address to go on at after it has matched. */
  next = 0;
  /** The address to go on at when backtracking returns to it. */
  fallback = 0;
  min = 0;
  max = 0;
  register = 0;
  set = EMPTY_SET;
  anchor = ANYWHERE;
  /** Prefers fewer characters to more. */
  isLazy = false;
  /** Inside a lookbehind, which reads from right to left. */
  isBackward = false;

  constructor(readonly op: Op) {}
}

export interface Program {
  readonly instructions: readonly Instruction[];
  /**
   * Two for each group, and then one for each loop. A pattern with no backreference has none, since
   * captures then cannot change whether it matches.
   */
  readonly registerCount: number;
  /** It can match only at the start of the text. */
  readonly isAnchored: boolean;
}
