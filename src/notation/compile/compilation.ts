import {quote} from '../../protocol/errors.js';
import {sameWord, simplify, suggest} from '../../protocol/suggest.js';
import type {JsonObject} from '../../util/json.js';
import type {NameNode, Node, Place, Remark} from '../syntax/nodes.js';
import type {Target} from './target.js';

/** Thrown to give up on one part. If that is for a fault, the fault has been noted. */
const GIVE_UP = new Error('This part cannot be compiled.');
/** Thrown to give up on the whole surface. */
export const TOO_MUCH = new Error('This surface cannot be compiled.');

const MOST_FAULTS = 50;
const MOST_NAMES_SUGGESTED = 500;
/** Levels of anything inside anything, with the names put in. */
const DEEPEST = 180;
/** What names may multiply out to: so many steps, and so many more for each token. */
const FREE_STEPS = 200_000;
const STEPS_PER_TOKEN = 20;

export interface CompilationOptions {
  readonly target: Target;
  readonly definitions: ReadonlyMap<string, Node>;
  /** No more statements are on their way, so what is missing is a fault. */
  readonly isComplete: boolean;
  readonly tokenCount: number;
}

/** A node with its names followed. `name` is the last of them. */
export interface Resolved {
  readonly node: Node;
  readonly name?: string;
}

/** What all the parts of the compiler share during one pass over a surface's statements. */
export class Compilation {
  readonly target: Target;
  readonly definitions: ReadonlyMap<string, Node>;
  readonly isComplete: boolean;
  readonly faults: Remark[] = [];
  readonly slips: Remark[] = [];
  /** The top keys of the data under which all is the model's own writing. */
  readonly authoredKeys = new Set<string>();
  /** Literal lists that templates go over, by the key that each gets in the data. */
  readonly lists: JsonObject = {};
  steps = 0;
  readonly #mostSteps: number;
  readonly #active = new Set<Node>();
  #simpleNames: Map<string, string> | undefined;

  constructor({target, definitions, isComplete, tokenCount}: CompilationOptions) {
    this.target = target;
    this.definitions = definitions;
    this.isComplete = isComplete;
    this.#mostSteps = FREE_STEPS + tokenCount * STEPS_PER_TOKEN;
  }

  mend(at: Place, message: string): void {
    this.slips.push({at, message});
  }

  /** Notes a fault, and goes on. */
  report(at: Place, message: string): void {
    const isKnown = this.faults.some(
      (fault) => fault.message === message && fault.at.line === at.line,
    );
    if (!isKnown && this.faults.push({at, message}) >= MOST_FAULTS) throw TOO_MUCH;
  }

  fail(at: Place, message: string): never {
    this.report(at, message);
    throw GIVE_UP;
  }

  /** Gives up on a part that needs more to be written. */
  wait(): never {
    throw GIVE_UP;
  }

  /** Undefined if `compile` fails or waits. */
  attempt<Result>(compile: () => Result): Result | undefined {
    try {
      return compile();
    } catch (error) {
      if (error === GIVE_UP) return undefined;
      throw error;
    }
  }

  spend(at: Place, steps = 1): void {
    this.steps += steps;
    if (this.steps <= this.#mostSteps) return;
    this.report(at, 'With its names put in, this is too large; repeat a part with _template.');
    throw TOO_MUCH;
  }

  isInside(node: Node): boolean {
    return this.#active.has(node);
  }

  /** Compiles what is inside a node, unless that leads back to the node. */
  inside<Result>({node, name}: Resolved, compile: () => Result): Result {
    this.spend(node.at);
    if (this.#active.has(node)) this.#failAsCycle(node.at, name);
    if (this.#active.size > DEEPEST) {
      this.report(node.at, 'With its names put in, this is nested too deeply.');
      throw TOO_MUCH;
    }
    this.#active.add(node);
    try {
      return compile();
    } finally {
      this.#active.delete(node);
    }
  }

  /** The node is still a name if that is not defined. */
  resolve(start: Node): Resolved {
    let resolved: Resolved = {node: start};
    for (let count = 0; resolved.node.kind === 'name'; count++) {
      const name = this.#definedName(resolved.node);
      const node = this.definitions.get(name);
      if (!node) break;
      this.spend(start.at);
      if (count > this.definitions.size) this.#failAsCycle(node.at, name);
      resolved = {node, name};
    }
    return resolved;
  }

  failAsUndefined({name, at}: NameNode): never {
    if (!this.isComplete) this.wait();
    const names = [...this.definitions.keys()].slice(0, MOST_NAMES_SUGGESTED);
    const hint = suggest(name, names);
    const fix = hint.endsWith('?')
      ? hint
      : `; add a statement "${name} = ...", or write $${name} for a key of the item.`;
    this.fail(at, `${quote(name)} is not defined${fix}`);
  }

  /** The one of `choices` that `given` is, but for its case and its separators. */
  spelling(given: string, choices: readonly string[], at: Place): string | undefined {
    if (choices.includes(given)) return given;
    const meant = sameWord(given, choices);
    if (meant !== undefined) this.mend(at, `Read ${quote(given)} as ${quote(meant)}.`);
    return meant;
  }

  #definedName({name, at, isInString}: NameNode): string {
    if (this.definitions.has(name) || !this.isComplete || isInString) return name;
    this.#simpleNames ??= new Map([...this.definitions.keys()].map((key) => [simplify(key), key]));
    const alike = this.#simpleNames.get(simplify(name));
    return (alike && this.spelling(name, [alike], at)) ?? name;
  }

  #failAsCycle(at: Place, name: string | undefined): never {
    this.fail(at, `${name ? quote(name) : 'This'} holds itself; give the inner part another name.`);
  }
}
