import {toNumber, toStrings} from '../../util/coerce.js';
import {clone, equal, type Value} from '../../util/json.js';
import {readOptions} from '../../util/options.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {trimText} from '../../util/trim-text.js';
import {absoluteKeys} from '../data/scope.js';
import {bindingOf} from '../expressions/expression.js';
import {asFault} from '../expressions/faults.js';
import {inputPaths} from '../records/checks.js';
import {isObscured, kindOf, propOf, traitsOf} from '../records/plan.js';
import type {TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';

/** The path that a node's prop is bound to, as seen from the root. */
export function boundKeys<View>({plan, scope}: TreeNode<View>, name: string): Keys | undefined {
  const prop = propOf(plan, name);
  const path = prop && bindingOf(prop.expression);
  return path && absoluteKeys(path, scope);
}

function isAmongOptions(value: Value, options: Value): boolean {
  if (!Array.isArray(value)) return false;
  const offered = new Set(readOptions(options).map((option) => String(option.value)));
  return toStrings(value).every((choice) => offered.has(choice));
}

/** Whether a value is picked from what the agent offered, and so holds no text of the person's. */
function isPicked<View>(node: TreeNode<View>, name: string | undefined, value: Value): boolean {
  const traits = traitsOf(node.plan);
  if (typeof value === 'boolean') return true;
  if (name !== undefined && traits?.choices.includes(name)) {
    // An element can put any text in a prop that is meant for a number.
    const type = propOf(node.plan, name)?.shape.type;
    return (type !== 'number' && type !== 'boolean') || toNumber(value) !== undefined;
  }
  return isAmongOptions(value, node.valueOfProp(traits?.options));
}

export interface ValueChange {
  /** More is likely to follow at once, as in typing and dragging. */
  readonly isGradual: boolean;
}

function isEnteredGradually<View>({plan}: TreeNode<View>, value: Value): boolean {
  return typeof value !== 'boolean' && !Array.isArray(value) && !traitsOf(plan)?.options;
}

function dropsSpaces<View>({plan}: TreeNode<View>, name: string): boolean {
  if (!plan || name !== traitsOf(plan)?.value) return false;
  return kindOf(plan) !== undefined && !isObscured(plan);
}

/** Takes what the person enters into the data, or into the node where a prop is not bound. */
export class Editing<View> {
  readonly #tree: Tree<View>;

  constructor(tree: Tree<View>) {
    this.#tree = tree;
  }

  /**
   * Takes new values, by prop name. Names that the component does not declare are ignored. It tells
   * how the node's own value has changed, if it has.
   */
  input(node: TreeNode<View>, values: Record<string, unknown>): ValueChange | undefined {
    this.#tree.catchUp();
    const before = this.#valueOf(node);
    for (const [name, given] of Object.entries(values)) {
      const declared = node.plan?.entry?.definition().props ?? {};
      if (node.isRemoved || node.placeholder || !Object.hasOwn(declared, name)) continue;
      const isLine = typeof given === 'string' && dropsSpaces(node, name);
      const value = isLine ? this.#trim(node, name, given) : (clone(given) as Value);
      if (this.#writeToData(node, name, value)) node.local?.delete(name);
      else this.#keepLocally(node, name, value);
    }
    const after = this.#valueOf(node);
    const isGradual = isEnteredGradually(node, after);
    this.#tree.flushEdit(isGradual ? node : undefined);
    return equal(before, after) ? undefined : {isGradual};
  }

  /** While a field is in IME composition, the agent's writes leave it alone. */
  startComposition(node: TreeNode<View>): void {
    this.#tree.flush();
    const {data} = this.#tree.surface;
    const {plan, scope, isRemoved} = node;
    const keys = plan && !isRemoved ? inputPaths(plan, scope).at(0) : undefined;
    data.composing = keys;
    // Only an edit can be protected, so the value as it stands becomes one.
    if (keys) this.#edit(node, traitsOf(plan)?.value, keys, valueAt(data.value, keys));
  }

  endComposition(): void {
    this.#tree.flush();
    this.#tree.surface.data.composing = undefined;
  }

  /** Gives a view its values again, after an edit that is not taken. */
  restore(node: TreeNode<View>): void {
    const {renderer} = this.#tree.state;
    this.#tree.guard(node, () => {
      const {plan, values} = node;
      if (plan) {
        values?.forEach((value, index) => renderer.set(node, plan.props[index].name, value));
      }
    });
  }

  #valueOf(node: TreeNode<View>): Value {
    const name = traitsOf(node.plan)?.value ?? '';
    const keys = boundKeys(node, name);
    return keys ? valueAt(this.#tree.surface.data.value, keys) : node.local?.get(name);
  }

  /** The field itself is given its text back whole, or no one could type two words. */
  #trim(node: TreeNode<View>, name: string, text: string): string {
    const {state} = this.#tree;
    const value = trimText(text);
    state.lastLine = {node, name, text, value};
    state.changes.invalidate(node);
    return value;
  }

  /** Returns false if the prop is not bound, or its path cannot take the value. */
  #writeToData(node: TreeNode<View>, name: string, value: Value): boolean {
    const keys = boundKeys(node, name);
    if (!keys) return false;
    const isUnchanged = equal(valueAt(this.#tree.surface.data.value, keys), value);
    return isUnchanged || this.#edit(node, name, keys, value);
  }

  #edit(node: TreeNode<View>, name: string | undefined, keys: Keys, value: Value): boolean {
    const {surface} = this.#tree;
    try {
      surface.edit({keys, value, isTyped: !isPicked(node, name, value)});
      if (node.plan && isObscured(node.plan)) surface.secrets.noteEntered(keys, value);
      return true;
    } catch (error) {
      surface.reportOnce(node.id, asFault(error));
      return false;
    }
  }

  #keepLocally(node: TreeNode<View>, name: string, value: Value): void {
    if (node.local?.has(name) && equal(node.local.get(name), value)) return;
    const {renderer, changes} = this.#tree.state;
    node.local ??= new Map();
    node.local.set(name, value);
    node.markInput();
    // A flush sets only the props that the record has.
    if (!propOf(node.plan, name)) this.#tree.guard(node, () => renderer.set(node, name, value));
    changes.invalidate(node);
  }
}
