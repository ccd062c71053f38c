import type {Shape} from '../../catalog/definition.js';
import {Fault} from '../../protocol/errors.js';
import {overLimit} from '../../protocol/limits.js';
import {equal, getOwn, isContainer, type Json, type Value} from '../../util/json.js';
import type {UrlKind} from '../../util/url-kind.js';
import {asFault} from '../expressions/faults.js';
import {NONE, type Plan, type Prop} from '../records/plan.js';
import {applyUrlPolicy, mapUrls} from '../url-policy.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';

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
  readonly #state: TreeState<View>;
  /** The characters that the whole tree shows. */
  #shownText = 0;

  constructor(state: TreeState<View>) {
    this.#state = state;
  }

  /** Carries values over from the node's previous plan, and unsets the props that are gone. */
  replan(node: TreeNode<View>, {props}: Plan, previous: Plan): void {
    const formerValues = node.values;
    const values = new Array<Value>(props.length);
    node.values = values;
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
  }

  /** The address to use for a URL that a view found inside one of its props. */
  resolveUrl(node: TreeNode<View> | undefined, url: string, kind: UrlKind): string | undefined {
    const isTyped = kind === 'media' && node?.plan?.props.some((prop) => this.#isTyped(node, prop));
    return this.#applyPolicy(node, url, kind, isTyped === true);
  }

  #compute(node: TreeNode<View>, prop: Prop): Value {
    const {name, expression, shape} = prop;
    let value: Value;
    if (node.local?.has(name)) value = node.local.get(name);
    else if (expression.kind === 'literal') value = expression.value;
    else value = this.#state.evaluator.attempt(expression, node.scope);
    return shape.hasUrls && value !== undefined ? this.#vetUrls(node, prop, value) : value;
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

  #vetUrls(node: TreeNode<View>, prop: Prop, value: Json): Json {
    const {evaluator} = this.#state;
    const isTyped = this.#isTyped(node, prop);
    // It stops being typed when the agent writes the same value, and no watcher would see that.
    if (isTyped) evaluator.isVolatile = true;
    return mapUrls(value, prop.shape, prop.name, (url, kind) => {
      try {
        evaluator.budget.spendOnText(url);
      } catch (error) {
        evaluator.report(asFault(error));
        return '';
      }
      return this.#applyPolicy(node, url, kind, isTyped && kind === 'media') ?? '';
    });
  }

  #applyPolicy(
    node: TreeNode<View> | undefined,
    text: string,
    kind: UrlKind,
    isTyped: boolean,
  ): string | undefined {
    const {surface, renderer} = this.#state;
    const request = {text, base: renderer.baseUrl, kind, surfaceId: surface.id, isTyped};
    try {
      return applyUrlPolicy(surface.owner.settings.urlPolicy, request);
    } catch (error) {
      // A URL that is being typed is not yet a fault.
      if (isTyped) return undefined;
      const fault =
        error instanceof Fault ? error : new Fault('URL_REFUSED', 'The URL policy threw an error.');
      surface.reportOnce(node?.id ?? '', fault);
      return undefined;
    }
  }

  /** Whether the prop would differ had nothing been typed, however indirectly it is computed. */
  #isTyped({local, scope}: TreeNode<View>, {name, expression}: Prop): boolean {
    const {evaluator, surface} = this.#state;
    if (local?.has(name)) return true;
    if (!surface.data.hasEdits || expression.kind === 'literal') return false;
    try {
      const shown = evaluator.evaluateOn(surface.data.value, expression, scope);
      return !equal(shown, evaluator.evaluateOn(surface.data.untyped, expression, scope));
    } catch {
      // What cannot be compared counts as typed.
      return true;
    }
  }
}
