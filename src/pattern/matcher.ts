import {Op, type Instruction, type Program} from './compile.js';

const UNSET = -1;
const FAILED = -1;
/** What is known of an instruction at a position. */
const TRIED = 1;
const MATCHES = 2;

/**
 * Backtracks on a stack of its own. Without backreferences, what follows a choice depends only on the position,
 * so no choice is tried twice at one position, and patterns such as `(a+)+$` take linear time.
 * Undefined if it takes more than `budget` steps.
 */
export function run(
  {instructions, registerCount, isAnchored}: Program,
  text: string,
  budget: number,
): boolean | undefined {
  const registers = new Int32Array(registerCount).fill(UNSET);
  const known: Uint8Array[] = [];
  /** Pairs: a choice's instruction and the position to go on from, or a register (as `~index`) and its earlier value. */
  const stack: number[] = [];
  /** Pairs of instruction and position, marked as tried by the lookarounds that are running. */
  const marked: number[] = [];

  const widthAt = (position: number): number => (text.codePointAt(position)! > 0xffff ? 2 : 1);

  function store(register: number, value: number): void {
    stack.push(~register, registers[register]);
    registers[register] = value;
  }

  /** The position past one character of the set. */
  function step({set, backward}: Instruction, position: number): number {
    budget -= set!.cost;
    if (position === (backward ? 0 : text.length)) return FAILED;
    const next = backward ? position - widthAt(position - 2) : position + widthAt(position);
    return set!.has(text.codePointAt(backward ? next : position)!) ? next : FAILED;
  }

  /** The position past the preferred number of characters. The other numbers go on the stack. */
  function consume(instruction: Instruction, counter: number, position: number): number {
    const {a: min, b: max, lazy} = instruction;
    for (let count = 0; count < min && position !== FAILED && budget > 0; count++)
      position = step(instruction, position);
    if (min === max) return position;
    const ends: number[] = [];
    for (
      ;
      position !== FAILED && ends.length <= max - min && budget > 0;
      position = step(instruction, position)
    )
      ends.push(position);
    for (const end of lazy ? ends.reverse() : ends) stack.push(counter, end);
    return FAILED;
  }

  function consumeCapture(
    {a: group, b: ignoreCase, backward}: Instruction,
    position: number,
  ): number {
    const start = registers[group * 2];
    const length = registers[group * 2 + 1] - start;
    if (start === UNSET || length <= 0) return position;
    budget -= length >> 3;
    const from = backward ? position - length : position;
    const captured = text.slice(start, start + length);
    const found = text.slice(Math.max(from, 0), from + length);
    const isSame = ignoreCase ? captured.toLowerCase() === found.toLowerCase() : captured === found;
    return isSame ? (backward ? from : from + length) : FAILED;
  }

  /** What was known of this place. From now on it counts as tried. */
  function visit(counter: number, position: number, isLook: boolean): number {
    if (registerCount) return 0;
    if (!known[counter]) {
      budget -= 8 + (text.length >> 5);
      known[counter] = new Uint8Array(text.length + 1);
    }
    const state = known[counter][position];
    if (!state) known[counter][position] = TRIED;
    if (!state && isLook) marked.push(counter, position);
    return state;
  }

  /** A lookaround is never re-entered: its open choices are dropped, and its captures stay until they are backtracked over. */
  function look(counter: number, position: number): boolean {
    const base = stack.length;
    const firstMark = marked.length;
    const isMatch = attempt(counter, position, true);
    // Only after a failure does "tried" mean "fails".
    if (isMatch)
      for (let index = firstMark; index < marked.length; index += 2)
        known[marked[index]][marked[index + 1]] = 0;
    marked.length = firstMark;
    const open = stack.splice(base);
    budget -= open.length >> 1;
    for (let index = 0; index < open.length; index += 2) {
      if (open[index] < 0) stack.push(open[index], open[index + 1]);
      else if (!registerCount && instructions[open[index]].op === Op.Fork)
        known[open[index]][open[index + 1]] = MATCHES;
    }
    return isMatch;
  }

  function attempt(counter: number, position: number, isLook: boolean): boolean {
    const base = stack.length;
    while (--budget > 0) {
      const instruction = instructions[counter];
      const {op, a, b} = instruction;
      const state =
        op === Op.Fork || (op === Op.Characters && a < b) ? visit(counter, position, isLook) : 0;
      if (op === Op.Match || state === MATCHES) return true;
      let next = counter + 1;
      if (state) {
        position = FAILED;
      } else if (op === Op.Characters) {
        position = consume(instruction, counter, position);
      } else if (op === Op.Fork || op === Op.Jump) {
        if (op === Op.Fork) stack.push(counter, position);
        next = a;
      } else if (op === Op.Anchor) {
        instruction.anchor!.lastIndex = position;
        if (!instruction.anchor!.test(text)) position = FAILED;
      } else if (op === Op.Look) {
        if (+look(next, position) === b) position = FAILED;
        next = a;
      } else if (op === Op.Save) {
        store(a, position);
      } else if (op === Op.Clear) {
        for (let register = a; register < b; register++, budget--) store(register, UNSET);
      } else if (op === Op.Progress) {
        if (registers[a] === position) position = FAILED;
      } else {
        position = consumeCapture(instruction, position);
      }

      while (position === FAILED) {
        if (stack.length === base) return false;
        const value = stack.pop()!;
        const owner = stack.pop()!;
        if (owner < 0) {
          registers[~owner] = value;
        } else {
          position = value;
          next = instructions[owner].op === Op.Fork ? instructions[owner].b : owner + 1;
        }
      }
      counter = next;
    }
    return false;
  }

  for (
    let start = 0;
    start <= (isAnchored ? 0 : text.length) && budget > 0;
    start += widthAt(start)
  ) {
    if (attempt(0, start, false)) return true;
  }
  return budget > 0 ? false : undefined;
}
