import {characterSet, type CharacterSet, type SetNode} from './character-set.js';
import {parse, type PatternNode} from './parse.js';
import {PatternError} from './pattern-error.js';

export enum Op {
  /** Consumes between `a` and `b` characters of `set`. */
  Characters,
  /** Goes on at `a`, and at `b` if that fails. */
  Fork,
  /** Goes on at `a`. */
  Jump,
  /** Fails unless `anchor` matches here. */
  Anchor,
  /** Runs the instructions that follow, and goes on at `a` if they match, or if `b` is 1 and they do not. */
  Look,
  /** Stores the position in register `a`. */
  Save,
  /** Clears the registers from `a` up to `b`. */
  Clear,
  /** Fails if the position is that in register `a`. */
  Progress,
  /** Consumes what group `a` captured, ignoring case if `b` is 1. */
  Reference,
  Match,
}

export interface Instruction {
  op: Op;
  a: number;
  b: number;
  /** Inside a lookbehind, which reads from right to left. */
  backward: boolean;
  lazy?: boolean;
  set?: CharacterSet;
  anchor?: RegExp;
}

export interface Program {
  instructions: Instruction[];
  /** Two for each group, then one for each loop. None without a backreference: captures then cannot change the answer. */
  registerCount: number;
  /** It can match only at the start of the text. */
  isAnchored: boolean;
}

type Group = Extract<PatternNode, {type: 'group'; behavior: 'normal'}>;
type Quantifier = Extract<PatternNode, {type: 'quantifier'}>;

/** Counted groups are written out, so `((ab){1000}){1000}` has to be stopped. */
const LARGEST_PROGRAM = 20_000;
const ANCHORS = {start: /^/y, end: /$/y, boundary: /\b/y, 'not-boundary': /\B/y};
const LINE_ANCHORS = {...ANCHORS, start: /^/my, end: /$/my};

const isSet = (node: PatternNode): node is SetNode =>
  /^(value|dot|character|unicode)/.test(node.type);
const isGroup = (node: PatternNode): node is Group =>
  node.type === 'group' && node.behavior === 'normal';

function descendants(node: PatternNode, found: PatternNode[] = []): PatternNode[] {
  found.push(node);
  if ('body' in node && !isSet(node)) for (const child of node.body) descendants(child, found);
  return found;
}

export function compile(pattern: string): Program {
  const root = parse(pattern);
  const nodes = descendants(root);
  const groups = nodes.some(({type}) => type === 'reference') ? nodes.filter(isGroup) : [];
  const instructions: Instruction[] = [];
  const sets = new Map<SetNode, CharacterSet>();
  let registerCount = groups.length * 2;
  let size = 0;

  function grow(amount: number): void {
    size += amount;
    if (size > LARGEST_PROGRAM)
      throw new PatternError(pattern, 'is too large once its repeated groups are written out');
  }

  function emit(node: PatternNode, backward: boolean, flags: string): void {
    const add = (op: Op, a = 0, b = 0): Instruction => {
      const instruction = {op, a, b, backward, lazy: false, set: undefined, anchor: undefined};
      instructions.push(instruction);
      return instruction;
    };
    const sequence = (body: PatternNode[], reversed = backward, inner = flags): void => {
      for (const child of reversed ? [...body].reverse() : body) emit(child, reversed, inner);
    };
    const characters = (atom: SetNode, min: number, max: number, lazy = false): void => {
      if (!sets.has(atom)) sets.set(atom, characterSet(atom, flags));
      Object.assign(add(Op.Characters, min, max), {set: sets.get(atom), lazy});
    };

    function repeat({body: [atom], min, max = Infinity, greedy, range}: Quantifier): void {
      const inside = groups.flatMap((group, index) =>
        group.range[0] >= range[0] && group.range[1] <= range[1] ? index : [],
      );
      grow(groups.length >> 4);
      const once = (): void => {
        if (inside.length) add(Op.Clear, inside[0] * 2, (inside[0] + inside.length) * 2);
        emit(atom, backward, flags);
      };
      if (isSet(atom)) {
        if (min || max < Infinity) characters(atom, min, max < Infinity ? max : min, !greedy);
        if (max < Infinity) return;
      } else {
        for (let count = 0; count < min; count++) once();
      }

      // An optional round must consume something. Without registers, the matcher's memory of forks ends an empty loop.
      const register = groups.length && !isSet(atom) ? registerCount++ : 0;
      const forks: Instruction[] = [];
      const loop = instructions.length;
      for (let count = max < Infinity ? max - min : 1; count > 0; count--) {
        forks.push(add(Op.Fork, instructions.length + 1, instructions.length + 1));
        if (register) add(Op.Save, register);
        once();
        if (register) add(Op.Progress, register);
      }
      if (max === Infinity) add(Op.Jump, loop);
      for (const fork of forks) fork[greedy ? 'b' : 'a'] = instructions.length;
    }

    grow(1);
    if (isSet(node)) {
      characters(node, 1, 1);
    } else if (node.type === 'alternative') {
      sequence(node.body);
    } else if (node.type === 'quantifier') {
      repeat(node);
    } else if (node.type === 'anchor') {
      add(Op.Anchor).anchor = (flags.includes('m') ? LINE_ANCHORS : ANCHORS)[node.kind];
    } else if (node.type === 'disjunction') {
      const exits = node.body.slice(0, -1).map((choice) => {
        const fork = add(Op.Fork, instructions.length + 1);
        emit(choice, backward, flags);
        const exit = add(Op.Jump);
        fork.b = instructions.length;
        return exit;
      });
      sequence(node.body.slice(-1));
      for (const exit of exits) exit.a = instructions.length;
    } else if (node.type === 'reference') {
      grow(groups.length >> 4);
      // Groups in different alternatives may share a name. Those that captured nothing consume nothing.
      groups.forEach(({name}, index) => {
        if (node.name ? node.name.value !== name?.value : node.matchIndex !== index + 1) return;
        grow(1);
        add(Op.Reference, index, +flags.includes('i'));
      });
    } else if (node.behavior === 'normal') {
      const register = groups.indexOf(node) * 2;
      if (groups.length) add(Op.Save, register + +backward);
      sequence(node.body);
      if (groups.length) add(Op.Save, register + +!backward);
    } else if (node.behavior === 'ignore') {
      const {enabling = '', disabling = ''} = node.modifierFlags ?? {};
      sequence(
        node.body,
        backward,
        [...(flags + enabling)].filter((flag) => !disabling.includes(flag)).join(''),
      );
    } else {
      const look = add(Op.Look, 0, +node.behavior.startsWith('negative'));
      sequence(node.body, node.behavior.endsWith('behind'));
      add(Op.Match);
      look.a = instructions.length;
    }
  }

  emit(root, false, '');
  instructions.push({
    op: Op.Match,
    a: 0,
    b: 0,
    backward: false,
    lazy: false,
    set: undefined,
    anchor: undefined,
  });
  return {instructions, registerCount, isAnchored: instructions[0].anchor === ANCHORS.start};
}
