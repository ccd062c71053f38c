import type {ComponentEntry} from '../../catalog/entries.js';
import {mannerOf} from '../../catalog/functions.js';
import {LIST} from '../../engine/expressions/call-rules.js';
import {type Plan, propOf, takesInput, traitsOf} from '../../engine/records/plan.js';
import {
  describeWritingOut,
  optionsPropOf,
  takesBinding,
  writeOutOptions,
} from '../../engine/repair/options.js';
import {quote} from '../../protocol/errors.js';
import {type Json, type JsonObject, setOwn, type Value} from '../../util/json.js';
import {type Keys, parsePath} from '../../util/pointer.js';
import {COLUMN, ITEMS, TEXT, VISIBLE} from '../operators.js';
import {type Parameter, parameter} from '../signature.js';
import {type CallNode, isLeftOut, isOpen, type Node, type Place} from '../syntax/nodes.js';
import {argumentNamed, type Arguments, bindArguments, describeSignature} from './arguments.js';
import {calleeOf, failAsUnknown, isCallOf, needsColumn, TEMPLATE} from './callee.js';
import {CheckCompiler} from './checks.js';
import type {Compilation, Resolved} from './compilation.js';
import {defaultsOf, isContent, signatureFor} from './component-call.js';
import {type CompileChild, PropCompiler} from './props.js';
import type {Records} from './records.js';
import {ValueCompiler} from './values.js';

export const ROOT = 'root';

const TEMPLATE_SIGNATURE = {
  name: TEMPLATE,
  positional: [parameter('list'), parameter('component')],
};
/** So long a container after a choice is held back, in case it ends with `visible=`. */
const LONGEST_WAIT_FOR_VISIBLE = 500;

export interface ComponentOptions {
  readonly compilation: Compilation;
  readonly records: Records;
  /** The records of the surface before this answer, which its statements may name. */
  readonly earlier: ReadonlyMap<string, Plan>;
  /** Whether a component must wait for the data at this path. */
  isAwaited(value: Json): boolean;
  dataAt(keys: Keys): Value;
}

interface Circumstances {
  readonly isTrigger?: boolean;
  /** It shows only while this holds, beside what it says itself. */
  readonly condition?: Node;
}

function both(left: Node | undefined, right: Node): Node {
  return left ? {kind: 'binary', operator: '&&', left, right, at: right.at} : right;
}

/** Compiles components, and all that stands in the place of one, into records. */
export class ComponentCompiler {
  readonly #options: ComponentOptions;
  readonly #compilation: Compilation;
  readonly #records: Records;
  readonly #values: ValueCompiler;
  readonly #props: PropCompiler;
  /** The names that have been compiled, or tried. */
  readonly #done = new Set<string>();

  constructor(options: ComponentOptions) {
    this.#options = options;
    this.#compilation = options.compilation;
    this.#records = options.records;
    this.#values = new ValueCompiler(this.#compilation);
    this.#props = new PropCompiler(this.#compilation, this.#values, this.#child);
  }

  /** Compiles a statement's value as the record with this id. */
  named(id: string, value: Node): void {
    const compilation: Compilation = this.#compilation;
    if (this.#done.has(id)) return;
    this.#done.add(id);
    compilation.attempt(() => this.#component({...compilation.resolve(value), name: id}, id));
  }

  readonly #child: CompileChild = (start, wantedId, circumstances) => {
    const compilation: Compilation = this.#compilation;
    const resolved = compilation.resolve(start);
    const {node} = resolved;
    const name = node.kind === 'name' ? node.name : resolved.name;
    if (name === undefined) {
      const id = this.#records.claim(wantedId, node);
      this.#component(resolved, id, circumstances);
      return id;
    }
    const {earlier} = this.#options;
    if (node.kind === 'name' && earlier.has(name)) return name;
    if (!this.#done.has(name) || compilation.isInside(node)) {
      const isCycle = compilation.isInside(node);
      this.#done.add(name);
      compilation.attempt(() => this.#component(resolved, name, circumstances));
      if (isCycle) compilation.wait();
    }
    if (!this.#records.plans.has(name) && !earlier.has(name)) this.#holdPlace(name, node.at);
    return name;
  };

  /** An empty Column or Text. */
  #holdPlace(id: string, at: Place): string {
    const {bareList, bareText} = this.#compilation.target.additions;
    if (!bareList && !bareText) this.#compilation.wait();
    const empty: Node = bareList ? {kind: 'list', items: [], at} : {kind: 'string', value: '', at};
    this.#component({node: empty}, id);
    return id;
  }

  #component(resolved: Resolved, id: string, circumstances: Circumstances = {}): void {
    const compilation: Compilation = this.#compilation;
    const {node} = resolved;
    if (node.kind === 'name') {
      const isBare = compilation.isComplete && compilation.target.catalog.components.has(node.name);
      if (!isBare) compilation.failAsUndefined(node);
      compilation.mend(node.at, `Read ${node.name} as ${node.name}().`);
      return this.#component({node: {...node, kind: 'call', args: []}}, id, circumstances);
    }
    if (node.kind === 'unfinished') compilation.wait();
    const callee = node.kind === 'call' ? calleeOf(node, compilation) : undefined;
    if (node.kind === 'call' && callee?.kind === 'unknown') failAsUnknown(node, compilation);
    if (node.kind === 'call' && callee?.kind === 'component') {
      compilation.inside(resolved, () => this.#record(node, callee.entry, id, circumstances));
      return;
    }
    if (node.kind === 'map' || node.kind === 'check' || callee?.kind === 'event') {
      compilation.fail(node.at, 'A component is expected here; check the order of the arguments.');
    }
    const name = needsColumn(node, compilation) ? COLUMN : TEXT;
    const entry =
      compilation.target.catalog.components.get(name) ??
      compilation.fail(node.at, `This catalog has no ${name}; write one of its components here.`);
    const args = [{value: node}];
    const call: CallNode = {
      kind: 'call',
      name,
      args,
      isOpen: name === COLUMN && isOpen(node),
      at: node.at,
    };
    this.#record(call, entry, id, circumstances);
  }

  #record(node: CallNode, entry: ComponentEntry, id: string, circumstances: Circumstances): void {
    const compilation: Compilation = this.#compilation;
    const signature = signatureFor(entry, compilation.target);
    const bound = bindArguments(node, signature, compilation);
    if (circumstances.condition) this.#addCondition(bound, circumstances.condition, entry);

    const record = {id, component: entry.name, ...defaultsOf(entry)};
    const places = new Map<string, Place>();
    let isWhole = !node.isOpen;
    let hasContent = false;
    for (const [given, value] of bound) {
      const props = compilation.attempt(() => this.#propsFor(given, bound, entry, id));
      if (!props) {
        if (given.name === VISIBLE && !node.isOpen) compilation.wait();
        isWhole = false;
        continue;
      }
      const {node: resolved} = compilation.resolve(value);
      hasContent ||= isContent(
        entry,
        given,
        resolved,
        props[given.name] ?? null,
        compilation.target,
      );
      for (const key in props) {
        setOwn(record, key, props[key]);
        places.set(key, resolved.at);
      }
    }
    if (!isWhole && !hasContent) compilation.wait();

    for (const missing of signature.positional) {
      if (!missing.isRequired || Object.hasOwn(record, missing.name)) continue;
      const isExcused = !isWhole || (circumstances.isTrigger && missing.shape.type === 'action');
      if (!isExcused) {
        const problem = `${entry.name} needs ${quote(missing.name)}`;
        compilation.fail(node.at, `${problem}; it is ${describeSignature(signature)}.`);
      }
      setOwn<Json>(record, missing.name, this.#standIn(missing));
    }
    this.#records.add(record, {at: node.at, props: places}, ({message}) =>
      message.includes(entry.name) ? message : `In ${entry.name}: ${message}`,
    );
  }

  #addCondition(bound: Arguments, condition: Node, entry: ComponentEntry): void {
    const {positional, named = []} = signatureFor(entry, this.#compilation.target);
    const visible =
      [...positional, ...named].find(({name}) => name === VISIBLE) ??
      this.#compilation.fail(condition.at, 'This catalog cannot hide a component; show it always.');
    const own = bound.get(visible);
    bound.set(visible, own ? both(condition, own) : condition);
  }

  /** For an action that is still to come, and for that of a trigger. */
  #standIn({shape}: Parameter): Json {
    const compilation: Compilation = this.#compilation;
    if (shape.type !== 'action') compilation.wait();
    return compilation.target.idleAction() ?? {event: {name: 'open', context: {}}};
  }

  #propsFor(given: Parameter, bound: Arguments, entry: ComponentEntry, id: string): JsonObject {
    const compilation: Compilation = this.#compilation;
    const {name} = given;
    const node = bound.get(given) ?? compilation.wait();
    if (given.shape.type === 'children') return this.#children(node, name, `${id}_${name}`);
    if (given.isChecks) {
      const ownValue = argumentNamed(bound, entry.traits().value);
      const checks = new CheckCompiler(compilation, this.#values, ownValue).checks(node);
      return checks.length ? {[compilation.target.checksKey]: checks} : {};
    }
    const value = this.#props.prop(node, given, entry, `${id}_${name}`);
    // Without its columns a table would show, and be sent, all that its rows have.
    if (name === entry.traits().columns && this.#options.isAwaited(value)) compilation.wait();
    return value === null ? {} : {[name]: this.#writtenOut(value, name, entry, node.at) ?? value};
  }

  /** The options at a path, for a catalog that cannot bind them. */
  #writtenOut(value: Json, name: string, entry: ComponentEntry, at: Place): Json | undefined {
    const compilation: Compilation = this.#compilation;
    const {target} = compilation;
    const prop = name === entry.traits().options ? optionsPropOf(entry) : undefined;
    const {absolute, keys} = parsePath(target.pathOf(value) ?? '');
    if (!prop || !absolute || takesBinding(entry, name, target.syntax)) return undefined;
    const options = writeOutOptions(this.#options.dataAt(keys), prop.keys);
    compilation.spend(at, options.length);
    if (!options.length) return undefined;
    compilation.mend(at, describeWritingOut(keys));
    return options;
  }

  #children(start: Node, prop: string, wantedId: string): JsonObject {
    const compilation: Compilation = this.#compilation;
    const resolved = compilation.resolve(start);
    const {node, name} = resolved;
    if (node.kind === 'path') {
      compilation.fail(node.at, 'Children are a list, or _template($/list, component) for data.');
    }
    const id = name ? `${name}_${prop}` : wantedId;
    const items = node.kind === 'list' ? node.items : [start];
    const only = items.length === 1 ? compilation.resolve(items[0]) : undefined;
    if (only?.node.kind === 'call' && isCallOf('template', only.node, compilation)) {
      const {node: template, name: own} = only;
      // The row keeps its id if more children follow, and the template gets a Column of its own.
      const rowId = node === template && !own ? id : `${own ?? `${id}_1`}_${prop}`;
      const compile = (): JsonObject => this.#template(template, prop, rowId);
      return compilation.attempt(() => compilation.inside(only, compile)) ?? {[prop]: []};
    }
    // It may turn out to be the children themselves, and then a record for it would be left over.
    if (only && !compilation.isComplete && this.#isUndecided(only)) return {[prop]: []};
    if (node.kind !== 'list') return {[prop]: this.#listed(start, `${id}_1`)};

    const ids: string[] = [];
    compilation.inside(resolved, () => {
      for (const [index, item] of items.entries()) {
        const compile = (): string[] =>
          this.#mayTurnOutHidden(item, ids.at(-1))
            ? this.#holdBack(item)
            : this.#listed(item, `${id}_${index + 1}`);
        ids.push(...(compilation.attempt(compile) ?? []));
      }
    });
    return {[prop]: ids};
  }

  #isUndecided({node}: Resolved): boolean {
    if (node.kind === 'name') return !this.#options.earlier.has(node.name);
    return node.kind === 'unfinished';
  }

  /** A name keeps the place that it had before its statement began. */
  #holdBack(item: Node): string[] {
    const {node, name} = this.#compilation.resolve(item);
    if (name === undefined) return [];
    const hasRecord = this.#records.plans.has(name) || this.#options.earlier.has(name);
    return [hasRecord ? name : this.#holdPlace(name, node.at)];
  }

  /** What follows a tick box or a choice often depends on it, and says so only at its end. */
  #mayTurnOutHidden(item: Node, previousId = ''): boolean {
    const compilation: Compilation = this.#compilation;
    const previous = this.#records.plans.get(previousId);
    if (!previous || !compilation.target.additions.visible || !takesInput(previous)) return false;
    const traits = traitsOf(previous);
    const isChoice = traits?.options ?? propOf(previous, traits?.value)?.shape.type === 'boolean';
    const {node} = compilation.resolve(item);
    if (!isChoice || compilation.isComplete || node.kind !== 'call' || !node.isOpen) return false;
    return (node.length ?? 0) < LONGEST_WAIT_FOR_VISIBLE;
  }

  /** The ids that one item of a list of children stands for. `a ? B : C` has two. */
  #listed(item: Node, id: string, condition?: Node): string[] {
    const compilation: Compilation = this.#compilation;
    const {at} = item;
    if (isLeftOut(item) || (condition && item.kind === 'string' && !item.value)) return [];
    const isChoice = item.kind === 'conditional' || item.kind === 'binary';
    if (!isChoice || !needsColumn(item, compilation)) {
      if (!condition) return [this.#child(item, id)];
      // A name's record may also show elsewhere, so the condition goes on a Column around it.
      const node: Node = item.kind === 'name' ? {kind: 'list', items: [item], at} : item;
      const ownId = this.#records.claim(id, item);
      this.#component({node}, ownId, {condition});
      return [ownId];
    }
    const branch = (node: Node, suffix: string, test: Node): string[] =>
      compilation.attempt(() => this.#listed(node, `${id}_${suffix}`, both(condition, test))) ?? [];
    return compilation.inside({node: item}, () => {
      if (item.kind === 'binary') return branch(item.right, 'then', item.left);
      const opposite: Node = {kind: 'not', operand: item.condition, at};
      return [
        ...branch(item.then, 'then', item.condition),
        ...branch(item.otherwise, 'else', opposite),
      ];
    });
  }

  #template(node: CallNode, prop: string, id: string): JsonObject {
    const compilation: Compilation = this.#compilation;
    const {target} = compilation;
    const bound = bindArguments(node, TEMPLATE_SIGNATURE, compilation);
    const [list, row] = ['list', 'component'].map((name) => argumentNamed(bound, name));
    if (!list || !row) {
      if (node.isOpen) compilation.wait();
      compilation.fail(node.at, 'It is _template($/list, component).');
    }
    const {items, path} = this.#listInData(this.#values.value(list), id, list.at);
    // A tree's row has a template of itself, which ends where the data does.
    const {node: rowNode, name = ''} = compilation.resolve(row);
    const isTree = !path.startsWith('/') && this.#done.has(name) && compilation.isInside(rowNode);
    const children = {[prop]: {componentId: isTree ? name : this.#child(row, `${id}_item`), path}};
    if (target.pathOf(items) !== undefined) return children;
    if (target.additions.listViews) return {...children, [ITEMS]: items};
    return compilation.fail(list.at, 'In this catalog a template goes over a path.');
  }

  /** A template goes over a path, so a list that is written out moves into the data. */
  #listInData(list: Json, id: string, at: Place): {items: Json; path: string} {
    const compilation: Compilation = this.#compilation;
    const {target} = compilation;
    if (Array.isArray(list)) {
      if (target.holdsExpression(list)) {
        compilation.fail(at, "A template's list is data, with no paths or calls in it.");
      }
      const key = `_${id}`;
      setOwn<Json>(compilation.lists, key, list);
      compilation.authoredKeys.add(key);
      return {items: target.binding({absolute: true, keys: [key]}), path: `/${key}`};
    }
    const path = target.pathOf(list);
    if (path !== undefined) return {items: list, path};
    const call = target.callOf(list);
    const implementation = call && target.catalog.functions.get(call.name)?.implementation;
    if (!call || !mannerOf(implementation).picksItems) {
      compilation.fail(at, 'A template goes over a path, or over a filter or a sort of one.');
    }
    const inner = this.#listInData(call.args[LIST], id, at);
    return {items: target.call(call.name, {...call.args, [LIST]: inner.items}), path: inner.path};
  }
}
