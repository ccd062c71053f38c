import {checkWrite} from '../../engine/data/check-write.js';
import {Fault, quote} from '../../protocol/errors.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import {isContainer, isObject, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import type {Compilation} from '../compile/compilation.js';
import {isOpen, type Node, type PathNode} from '../syntax/nodes.js';

const CHARACTERS_PER_STEP = 100;
const ONLY_LITERALS =
  'Data is literal, with no calls or operators. To compute a value, name it: total = ...';

/** The whole data of a surface: what it had, the results, and what its statements write. */
export class Assignments {
  data: JsonObject;
  /** The places that hold a result or a copy of one. Only what is read of them is sent. */
  readonly references: Keys[];
  /** The values that were refused, since they would replace a result. */
  readonly refused = new Set<Node>();
  readonly #results: JsonObject;
  readonly #compilation: Compilation;
  readonly #scratch: Scratch = {owned: new WeakSet()};
  readonly #copiedKeys: Set<string>;

  constructor(earlier: JsonObject, results: JsonObject, compilation: Compilation) {
    this.data = {...earlier, ...results};
    this.references = Object.keys(results).map((name) => [name]);
    this.#results = results;
    this.#compilation = compilation;
    this.#copiedKeys = new Set(Object.keys(results));
  }

  assign({path: {keys, absolute}, at}: PathNode, value: Node): void {
    const compilation: Compilation = this.#compilation;
    if (!absolute) compilation.mend(at, `Wrote the data at $${toPointer(keys)}.`);
    compilation.attempt(() => {
      if (keys.length) return this.#write(keys, value, value);
      const {node} = compilation.resolve(value);
      if (node.kind === 'unfinished') return;
      if (node.kind !== 'map') compilation.fail(at, 'The whole data is a map: $/ = {key: value}.');
      this.data = {...this.#results};
      for (const entry of node.entries) this.#write([entry.key], entry.value, value);
    });
  }

  #write(keys: Keys, node: Node, statementValue: Node): void {
    const compilation: Compilation = this.#compilation;
    const [top] = keys;
    const isInResult = Object.hasOwn(this.#results, top);
    const addsField =
      isObject(valueAt(this.#results, keys.slice(0, -1))) &&
      valueAt(this.#results, keys) === undefined;
    if (isInResult && !addsField) {
      this.refused.add(statementValue);
      const fix = 'leave this statement out, and use another path for data of your own';
      compilation.fail(node.at, `$/${top} is a tool's result, which you cannot write; ${fix}.`);
    }
    const value = this.#literal(node, keys);
    try {
      checkWrite(this.data, keys, value, DEFAULT_LIMITS);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      compilation.fail(node.at, fault.message);
    }
    const isWholeKey = keys.length === 1 || !Object.hasOwn(this.data, top);
    this.data = withValue(this.data, keys, value, this.#scratch) as JsonObject;
    if (this.#copiedKeys.has(top)) compilation.authoredKeys.delete(top);
    else if (isWholeKey) compilation.authoredKeys.add(top);
  }

  /** A list or a map that is still being written has what is complete of it. */
  #literal(start: Node, keys: Keys): Json {
    const compilation: Compilation = this.#compilation;
    const resolved = compilation.resolve(start);
    const {node} = resolved;
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'string':
        compilation.spend(node.at, node.value.length / CHARACTERS_PER_STEP);
        return node.isOpen ? compilation.wait() : node.value;
      case 'list':
        return compilation.inside(resolved, () =>
          node.items
            .filter((item) => !isOpen(item))
            .map((item, index) => this.#literal(item, [...keys, String(index)])),
        );
      case 'map':
        return compilation.inside(resolved, () => {
          const object: JsonObject = {};
          for (const {key, value} of node.entries) {
            const isReady = !isOpen(value) || value.kind === 'list' || value.kind === 'map';
            if (isReady) setOwn(object, key, this.#literal(value, [...keys, key]));
          }
          return object;
        });
      case 'path':
        return this.#copy(node, keys);
      case 'name':
        return compilation.failAsUndefined(node);
      default:
        return isOpen(node) ? compilation.wait() : compilation.fail(node.at, ONLY_LITERALS);
    }
  }

  /** `$/name = $/customer/name` starts a field with a value from a result. */
  #copy({path, at}: PathNode, keys: Keys): Json {
    const value = path.absolute ? valueAt(this.#results, path.keys) : undefined;
    if (value === undefined || !path.keys.length) {
      const problem = `No result has ${quote(toPointer(path.keys))}`;
      this.#compilation.fail(at, `${problem}; data is literal, or copied from a result.`);
    }
    if (isContainer(value)) this.references.push(keys);
    this.#copiedKeys.add(keys[0]);
    return value;
  }
}
