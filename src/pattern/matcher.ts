import {Op, type Instruction, type Program} from './program.js';

/** In place of a position: the instruction did not match. */
const FAILED = -1;
/** In place of a position: the register holds none. */
const UNSET = -1;
const LAST_ONE_UNIT_CODE_POINT = 0xffff;

// Work other than running an instruction is charged to the budget at these rates.
const COMPARED_CHARACTERS_PER_STEP = 8;
const ALLOCATED_BYTES_PER_STEP = 32;
const STEPS_PER_ALLOCATION = 8;

/** What is known of one choice at one position. */
enum Memo {
  Untried,
  Tried,
  Matches,
}

/** Whether the instruction can go on in more than one way. */
function isChoice({op, min, max}: Instruction): boolean {
  return op === Op.Fork || (op === Op.Characters && min < max);
}

/**
 * Runs a program on one text, by backtracking on a stack of its own. Without backreferences, what
 * follows a choice depends only on the position. So no choice is tried twice at one position, and
 * patterns such as `(a+)+$` take linear time.
 */
export class Matcher {
  readonly #program: Program;
  readonly #text: string;
  readonly #registers: Int32Array;
  /** By the address of a choice, and then by position. Used only if there are no registers. */
  readonly #memos: Uint8Array[] = [];
  /**
   * What to return to after a failure, as pairs of numbers. A pair is either the address of a
   * choice and the position to go on from, or a register (as `~index`, so negative) and its earlier
   * value.
   */
  readonly #stack: number[] = [];
  /** Pairs of address and position, which the running lookarounds have marked as tried. */
  readonly #triedInLook: number[] = [];
  #lookDepth = 0;
  #stepsLeft: number;

  constructor(program: Program, text: string, mostSteps: number) {
    this.#program = program;
    this.#text = text;
    this.#registers = new Int32Array(program.registerCount).fill(UNSET);
    this.#stepsLeft = mostSteps;
  }

  /** Whether the program matches anywhere in the text. Undefined if the steps ran out. */
  search(): boolean | undefined {
    const lastStart = this.#program.isAnchored ? 0 : this.#text.length;
    for (let start = 0; start <= lastStart && this.#stepsLeft > 0; start += this.#widthAt(start)) {
      if (this.#matchFrom(0, start)) return true;
    }
    return this.#stepsLeft > 0 ? false : undefined;
  }

  #matchFrom(address: number, position: number): boolean {
    const {instructions} = this.#program;
    const stack = this.#stack;
    const stackBase = stack.length;
    for (this.#stepsLeft--; this.#stepsLeft > 0; this.#stepsLeft--) {
      const instruction = instructions[address];
      const memo = isChoice(instruction) ? this.#visit(address, position) : Memo.Untried;
      if (instruction.op === Op.Match || memo === Memo.Matches) return true;
      position = memo === Memo.Tried ? FAILED : this.#execute(instruction, address, position);
      address = instruction.next;

      while (position === FAILED) {
        if (stack.length === stackBase) return false;
        // The stack holds whole pairs above its base.
        const value = stack.pop()!;
        const owner = stack.pop()!;
        if (owner < 0) {
          this.#registers[~owner] = value;
        } else {
          position = value;
          address = instructions[owner].fallback;
        }
      }
    }
    return false;
  }

  /** Returns the position after the instruction, or `FAILED`. */
  #execute(instruction: Instruction, address: number, position: number): number {
    switch (instruction.op) {
      case Op.Characters:
        return this.#consumeCharacters(instruction, address, position);
      case Op.Fork:
        this.#stack.push(address, position);
        return position;
      case Op.Anchor:
        instruction.anchor.lastIndex = position;
        return instruction.anchor.test(this.#text) ? position : FAILED;
      case Op.Look:
        return this.#look(address + 1, position) ? position : FAILED;
      case Op.NegativeLook:
        return this.#look(address + 1, position) ? FAILED : position;
      case Op.Save:
        this.#store(instruction.register, position);
        return position;
      case Op.Clear:
        this.#clear(instruction);
        return position;
      case Op.Progress:
        return this.#registers[instruction.register] === position ? FAILED : position;
      case Op.Reference:
      case Op.CaselessReference:
        return this.#consumeCapture(instruction, position);
      case Op.Jump:
      case Op.Match:
        return position;
    }
  }

  /** The code units of the character that starts here. */
  #widthAt(position: number): number {
    return (this.#text.codePointAt(position) ?? 0) > LAST_ONE_UNIT_CODE_POINT ? 2 : 1;
  }

  #store(register: number, value: number): void {
    this.#stack.push(~register, this.#registers[register]);
    this.#registers[register] = value;
  }

  #clear({min, max}: Instruction): void {
    this.#stepsLeft -= max - min;
    for (let register = min; register < max; register++) this.#store(register, UNSET);
  }

  #consumeOne({set, isBackward}: Instruction, position: number): number {
    this.#stepsLeft -= set.cost;
    if (position === (isBackward ? 0 : this.#text.length)) return FAILED;
    const next = isBackward
      ? position - this.#widthAt(position - 2)
      : position + this.#widthAt(position);
    const code = this.#text.codePointAt(isBackward ? next : position);
    return code !== undefined && set.has(code) ? next : FAILED;
  }

  #consumeCharacters(instruction: Instruction, address: number, position: number): number {
    const {min, max, isLazy} = instruction;
    for (let count = 0; count < min && position !== FAILED && this.#stepsLeft > 0; count++) {
      position = this.#consumeOne(instruction, position);
    }
    if (min === max) return position;

    const ends: number[] = [];
    while (position !== FAILED && ends.length <= max - min && this.#stepsLeft > 0) {
      ends.push(position);
      position = this.#consumeOne(instruction, position);
    }
    // Every possible end goes on the stack, the preferred one on top. Failing then picks that one
    // up.
    if (isLazy) ends.reverse();
    for (const end of ends) this.#stack.push(address, end);
    return FAILED;
  }

  #consumeCapture({op, register, isBackward}: Instruction, position: number): number {
    const start = this.#registers[register];
    const length = this.#registers[register + 1] - start;
    if (start === UNSET || length <= 0) return position;
    this.#stepsLeft -= Math.floor(length / COMPARED_CHARACTERS_PER_STEP);
    const from = isBackward ? position - length : position;
    const captured = this.#text.slice(start, start + length);
    const found = this.#text.slice(Math.max(from, 0), from + length);
    const isSame =
      op === Op.Reference ? captured === found : captured.toLowerCase() === found.toLowerCase();
    if (!isSame) return FAILED;
    return isBackward ? from : from + length;
  }

  /** Returns what was known of this choice at this position. From now on it counts as tried. */
  #visit(address: number, position: number): Memo {
    if (this.#program.registerCount > 0) return Memo.Untried;
    if (!this.#memos[address]) {
      const {length} = this.#text;
      this.#stepsLeft -= STEPS_PER_ALLOCATION + Math.floor(length / ALLOCATED_BYTES_PER_STEP);
      this.#memos[address] = new Uint8Array(length + 1);
    }
    const memo: Memo = this.#memos[address][position];
    if (memo === Memo.Untried) {
      this.#memos[address][position] = Memo.Tried;
      if (this.#lookDepth > 0) this.#triedInLook.push(address, position);
    }
    return memo;
  }

  /** Whether the body of a lookaround, which starts at `address`, matches here. */
  #look(address: number, position: number): boolean {
    const stackBase = this.#stack.length;
    const tried = this.#triedInLook;
    const triedBase = tried.length;
    this.#lookDepth++;
    const isMatch = this.#matchFrom(address, position);
    this.#lookDepth--;
    // "Tried" stands for "fails", which is certain only if the whole body failed.
    if (isMatch) {
      for (let index = triedBase; index < tried.length; index += 2) {
        this.#memos[tried[index]][tried[index + 1]] = Memo.Untried;
      }
    }
    tried.length = triedBase;
    this.#dropChoicesAbove(stackBase);
    return isMatch;
  }

  /**
   * Backtracking never goes back into a lookaround, so its open choices are dropped. Its captures
   * stay, and so do the entries that will undo them.
   */
  #dropChoicesAbove(stackBase: number): void {
    const {instructions, registerCount} = this.#program;
    const entries = this.#stack.splice(stackBase);
    for (let index = 0; index < entries.length; index += 2) {
      this.#stepsLeft--;
      const owner = entries[index];
      const value = entries[index + 1];
      if (owner < 0) {
        this.#stack.push(owner, value);
      } else if (registerCount === 0 && instructions[owner].op === Op.Fork) {
        // A fork that is still open lies on the path that matched.
        this.#memos[owner][value] = Memo.Matches;
      }
    }
  }
}
