import {characterSet, isSetNode, type CharacterSet, type SetNode} from './character-set.js';
import {parse, type NodeOfType, type PatternNode} from './parse.js';
import {PatternError} from './pattern-error.js';
import {Instruction, Op, type Program} from './program.js';

type Group = NodeOfType<'group'>;
type CapturingGroup = Extract<Group, {behavior: 'normal'}>;
type Quantifier = NodeOfType<'quantifier'>;

/** How the part of the pattern that is being compiled reads the text. */
interface Mode {
  /** Those of `i`, `m` and `s` that are switched on. */
  readonly flags: string;
  readonly isBackward: boolean;
}

/** Counted groups are written out, so `((ab){1000}){1000}` has to be stopped. */
const LARGEST_PROGRAM = 20_000;
/** Looking through the groups takes time as well, so it counts towards the size. */
const GROUPS_PER_UNIT_OF_SIZE = 16;
/** One for where its capture starts, and one for where it ends. */
const REGISTERS_PER_GROUP = 2;

const ANCHORS = {start: /^/y, end: /$/y, boundary: /\b/y, 'not-boundary': /\B/y};
const LINE_ANCHORS = {...ANCHORS, start: /^/my, end: /$/my};

function isCapturingGroup(node: PatternNode): node is CapturingGroup {
  return node.type === 'group' && node.behavior === 'normal';
}

function allNodes(node: PatternNode, found: PatternNode[] = []): PatternNode[] {
  found.push(node);
  if ('body' in node && !isSetNode(node)) {
    for (const child of node.body) allNodes(child, found);
  }
  return found;
}

class Compiler {
  readonly #pattern: string;
  readonly #root: PatternNode;
  /** The groups whose captures are kept: all of them if there is a backreference, else none. */
  readonly #groups: CapturingGroup[];
  readonly #instructions: Instruction[] = [];
  /** The copies of a repeated group share their sets. */
  readonly #sets = new Map<SetNode, CharacterSet>();
  #registerCount: number;
  #size = 0;

  constructor(pattern: string) {
    this.#pattern = pattern;
    this.#root = parse(pattern);
    const nodes = allNodes(this.#root);
    const hasReference = nodes.some(({type}) => type === 'reference');
    this.#groups = hasReference ? nodes.filter(isCapturingGroup) : [];
    this.#registerCount = this.#groups.length * REGISTERS_PER_GROUP;
  }

  compile(): Program {
    this.#emit(this.#root, {flags: '', isBackward: false});
    this.#add(Op.Match);
    const instructions = this.#instructions;
    const isAnchored = instructions[0].anchor === ANCHORS.start;
    return {instructions, registerCount: this.#registerCount, isAnchored};
  }

  /** The address of the next instruction to be added. */
  get #here(): number {
    return this.#instructions.length;
  }

  /** Unless it is told otherwise, an instruction goes on at the one after it. */
  #add(op: Op, fields?: Partial<Instruction>): Instruction {
    const instruction = new Instruction(op);
    instruction.next = this.#here + 1;
    instruction.fallback = this.#here + 1;
    Object.assign(instruction, fields);
    this.#instructions.push(instruction);
    return instruction;
  }

  #grow(amount: number): void {
    this.#size += amount;
    if (this.#size <= LARGEST_PROGRAM) return;
    throw new PatternError(this.#pattern, 'is too large once its repeated groups are written out');
  }

  /** The first register of each group that passes the test. */
  #findGroups(test: (group: CapturingGroup, index: number) => boolean): number[] {
    this.#grow(Math.floor(this.#groups.length / GROUPS_PER_UNIT_OF_SIZE));
    return this.#groups.flatMap((group, index) =>
      test(group, index) ? [index * REGISTERS_PER_GROUP] : [],
    );
  }

  #emit(node: PatternNode, mode: Mode): void {
    this.#grow(1);
    switch (node.type) {
      case 'alternative':
        this.#emitSequence(node.body, mode);
        break;
      case 'disjunction':
        this.#emitChoices(node.body, mode);
        break;
      case 'quantifier':
        this.#emitRepetition(node, mode);
        break;
      case 'group':
        this.#emitGroup(node, mode);
        break;
      case 'reference':
        this.#emitReference(node, mode);
        break;
      case 'anchor': {
        const anchors = mode.flags.includes('m') ? LINE_ANCHORS : ANCHORS;
        this.#add(Op.Anchor, {anchor: anchors[node.kind]});
        break;
      }
      default:
        this.#emitCharacters(node, mode, {min: 1, max: 1});
    }
  }

  #emitCharacters(node: SetNode, {flags, isBackward}: Mode, count: Partial<Instruction>): void {
    const set = this.#sets.get(node) ?? characterSet(node, flags);
    this.#sets.set(node, set);
    this.#add(Op.Characters, {...count, set, isBackward});
  }

  #emitSequence(nodes: PatternNode[], mode: Mode): void {
    for (const node of mode.isBackward ? nodes.toReversed() : nodes) this.#emit(node, mode);
  }

  #emitChoices(choices: PatternNode[], mode: Mode): void {
    const exits: Instruction[] = [];
    for (const choice of choices.slice(0, -1)) {
      const fork = this.#add(Op.Fork);
      this.#emit(choice, mode);
      exits.push(this.#add(Op.Jump));
      fork.fallback = this.#here;
    }
    this.#emit(choices[choices.length - 1], mode);
    for (const exit of exits) exit.next = this.#here;
  }

  #emitRepetition(quantifier: Quantifier, mode: Mode): void {
    const {min, max, greedy} = quantifier;
    const [atom] = quantifier.body;
    const [start, end] = quantifier.range;
    const captures = this.#findGroups(({range}) => range[0] >= start && range[1] <= end);
    const emitRound = (): void => {
      // Each round forgets what the one before it captured.
      const [first] = captures;
      if (captures.length) {
        this.#add(Op.Clear, {min: first, max: first + captures.length * REGISTERS_PER_GROUP});
      }
      this.#emit(atom, mode);
    };

    if (!isSetNode(atom)) {
      for (let round = 0; round < min; round++) emitRound();
      this.#emitOptionalRounds(quantifier, this.#requiringProgress(emitRound));
    } else if (max !== undefined && max < Infinity) {
      this.#emitCharacters(atom, mode, {min, max, isLazy: !greedy});
    } else {
      if (min > 0) this.#emitCharacters(atom, mode, {min, max: min});
      this.#emitOptionalRounds(quantifier, emitRound);
    }
  }

  /**
   * An optional round must consume something, or a loop would never end. A program with no
   * registers needs no such check, because the matcher never tries a fork twice at one position
   * there.
   */
  #requiringProgress(emitRound: () => void): () => void {
    if (!this.#groups.length) return emitRound;
    const register = this.#registerCount;
    this.#registerCount++;
    return () => {
      this.#add(Op.Save, {register});
      emitRound();
      this.#add(Op.Progress, {register});
    };
  }

  /** Puts a fork before each round past the minimum. With no maximum, one round runs in a loop. */
  #emitOptionalRounds({min, max = Infinity, greedy}: Quantifier, emitRound: () => void): void {
    const isLoop = max === Infinity;
    const roundCount = isLoop ? 1 : max - min;
    const loopStart = this.#here;
    const forks: Instruction[] = [];
    for (let round = 0; round < roundCount; round++) {
      forks.push(this.#add(Op.Fork));
      emitRound();
    }
    if (isLoop) this.#add(Op.Jump, {next: loopStart});
    // A greedy fork leaves only if the round fails. A lazy one tries to leave first.
    for (const fork of forks) {
      if (greedy) fork.fallback = this.#here;
      else fork.next = this.#here;
    }
  }

  #emitGroup(group: Group, mode: Mode): void {
    if (group.behavior === 'normal') {
      this.#emitCapture(group, mode);
    } else if (group.behavior === 'ignore') {
      const {enabling = '', disabling = ''} = group.modifierFlags ?? {};
      const flags = [...(mode.flags + enabling)].filter((flag) => !disabling.includes(flag));
      this.#emitSequence(group.body, {...mode, flags: flags.join('')});
    } else {
      const look = this.#add(group.behavior.startsWith('negative') ? Op.NegativeLook : Op.Look);
      this.#emitSequence(group.body, {...mode, isBackward: group.behavior.endsWith('behind')});
      this.#add(Op.Match);
      look.next = this.#here;
    }
  }

  #emitCapture(group: CapturingGroup, mode: Mode): void {
    if (!this.#groups.length) {
      this.#emitSequence(group.body, mode);
      return;
    }
    const start = this.#groups.indexOf(group) * REGISTERS_PER_GROUP;
    const end = start + 1;
    this.#add(Op.Save, {register: mode.isBackward ? end : start});
    this.#emitSequence(group.body, mode);
    this.#add(Op.Save, {register: mode.isBackward ? start : end});
  }

  /** Groups in different choices may share a name. Those that captured nothing consume nothing. */
  #emitReference(reference: NodeOfType<'reference'>, {flags, isBackward}: Mode): void {
    const registers = this.#findGroups(({name}, index) =>
      reference.name ? reference.name.value === name?.value : reference.matchIndex === index + 1,
    );
    const op = flags.includes('i') ? Op.CaselessReference : Op.Reference;
    for (const register of registers) {
      this.#grow(1);
      this.#add(op, {register, isBackward});
    }
  }
}

export function compile(pattern: string): Program {
  return new Compiler(pattern).compile();
}
