import type {Shape} from '../../catalog/definition.js';
import {overLimit} from '../../protocol/limits.js';
import {equal, getOwn, isContainer, type Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import type {Rows} from '../data/rows.js';
import {listPathOf} from '../expressions/call-rules.js';
import {NONE, type Plan, type Prop, traitsOf} from '../records/plan.js';
import {MarkdownProps} from './markdown-props.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';
import {UrlResolver} from './url-resolver.js';

const WHOLE_LIST = 'wholeList';

/** The characters in a prop, as deep as its schema describes it. A URL is not shown. */
function shownLength(shape: Shape, value: Value): number {
  if (typeof value === 'string') return shape.url ? 0 : value.length;
  let length = 0;
  if (Array.isArray(value) && shape.items) {
    for (const item of value) length += shownLength(shape.items, item);
  } else if (value) {
    for (const key in shape.props) length += shownLength(shape.props[key], getOwn(value, key));
  }
  return length;
}

/** The data shares what has not changed, but any other list or object is made anew each time. */
function isSameValue({expression}: Prop, value: Value, previous: Value): boolean {
  if (value === previous) return true;
  return expression.kind !== 'binding' && isContainer(value) && equal(value, previous);
}

/** Computes the values that views get, within the limit on text and the policy on URLs. */
export class PropResolver<View> {
  readonly urls: UrlResolver<View>;
  readonly markdown: MarkdownProps<View>;
  readonly #state: TreeState<View>;
  /** The characters that the whole tree shows. */
  #shownText = 0;

  constructor(state: TreeState<View>) {
    this.#state = state;
    this.urls = new UrlResolver(state);
    this.markdown = new MarkdownProps(state);
  }

  /** Carries values over from the node's previous plan, and unsets the props that are gone. */
  replan(node: TreeNode<View>, {props}: Plan, previous: Plan): void {
    const formerValues = node.values;
    const values = new Array<Value>(props.length);
    node.values = values;
    const rowsProp = traitsOf(previous)?.rows ?? '';
    if (node.pickedRows?.has(rowsProp)) this.#state.renderer.set(node, WHOLE_LIST, undefined);
    node.pickedRows = undefined;
    this.markdown.clear(node);
    previous.props.forEach(({name, expression, shape}, formerIndex) => {
      const index = props.findIndex((prop) => prop.name === name);
      const value = formerValues?.[formerIndex];
      if (!equal(expression, props[index]?.expression)) node.local?.delete(name);
      if (index >= 0) {
        values[index] = value;
      } else {
        this.#shownText -= shownLength(shape, value);
        this.#state.renderer.set(node, name, undefined);
      }
    });
  }

  /** Gives the node's view the props that have changed. */
  update(node: TreeNode<View>, {props}: Plan): void {
    if (!props.length) return;
    node.values ??= new Array<Value>(props.length);
    const {values} = node;
    for (let index = 0; index < props.length; index++) {
      const prop = props[index];
      const value = this.#compute(node, prop);
      if (isSameValue(prop, value, values[index])) continue;
      values[index] = this.#withinTextLimit(prop, value, values[index]);
      this.#state.renderer.set(node, prop.name, values[index]);
    }
  }

  release(node: TreeNode<View>): void {
    const props = node.plan?.props ?? NONE;
    node.values?.forEach((value, index) => {
      this.#shownText -= shownLength(props[index].shape, value);
    });
    node.values = undefined;
    node.pickedRows = undefined;
    this.markdown.release(node);
    if (this.#state.lastLine?.node === node) this.#state.lastLine = undefined;
  }

  #compute(node: TreeNode<View>, prop: Prop): Value {
    const {name, expression, shape} = prop;
    let value: Value;
    if (node.local?.has(name)) value = node.local.get(name);
    else if (expression.kind === 'literal') value = expression.value;
    else if (expression.kind === 'call' && listPathOf(expression)) value = this.#pick(node, prop);
    else value = this.markdown.evaluate(node, prop);
    const line = this.#state.lastLine;
    if (line?.node === node && line.name === name && line.value === value) value = line.text;
    return shape.hasUrls && value !== undefined ? this.urls.vet(node, prop, value) : value;
  }

  /** An action in one of the rows must find that row's own item in the data. */
  #pick(node: TreeNode<View>, {name, expression}: Prop): Value {
    const {evaluator} = this.#state;
    const reads: Keys[] = [];
    evaluator.reads = reads;
    const rows = evaluator.attemptRows(expression, node.scope);
    evaluator.reads = undefined;
    if (name === traitsOf(node.plan)?.rows) this.#giveWholeList(node, rows, reads);
    node.pickedRows ??= new Map();
    node.pickedRows.set(name, rows);
    return rows.items();
  }

  /** A row that the person has filtered out is still there, and keeps its tick. */
  #giveWholeList(node: TreeNode<View>, rows: Rows, reads: readonly Keys[]): void {
    const {surface, renderer} = this.#state;
    const {value, given} = surface.data;
    const isSteered = reads.some((keys) => !equal(valueAt(value, keys), valueAt(given, keys)));
    const {source} = rows;
    const wholeList =
      isSteered && Array.isArray(source) ? {rows: source, shown: [...rows.indexes()]} : undefined;
    renderer.set(node, WHOLE_LIST, wholeList);
  }

  /** Gives `value`, or a blank if there is no room for it in the place of `previous`. */
  #withinTextLimit({shape}: Prop, value: Value, previous: Value): Value {
    const {surface, evaluator} = this.#state;
    this.#shownText -= shownLength(shape, previous);
    const length = shownLength(shape, value);
    if (this.#shownText + length <= surface.limits.text) {
      this.#shownText += length;
      return value;
    }
    evaluator.report(overLimit(surface.limits, 'text', 'The surface would show too much text'));
    return typeof value === 'string' ? '' : undefined;
  }
}
