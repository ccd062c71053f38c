import type {Shape} from '../../catalog/definition.js';
import {Fault} from '../../protocol/errors.js';
import {equal, getOwn, isContainer, type Value} from '../../util/json.js';
import {overLimit} from '../../protocol/limits.js';
import {valueAt} from '../../util/pointer.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {NONE, type Plan, type Prop} from '../records/plan.js';
import {absoluteKeys, CURRENT_ITEM} from '../data/scope.js';
import {applyUrlPolicy, mapUrls, type UrlKind} from '../url-policy.js';
import type {TreeNode} from './node.js';
import type {Tree} from './tree.js';

/** The characters in a prop, as deep as its schema describes it. A `data:` URL can be long without being shown. */
function shownLength(shape: Shape, value: Value): number {
  if (typeof value === 'string') return shape.url ? 0 : value.length;
  let length = 0;
  if (Array.isArray(value) && shape.items)
    for (const item of value) length += shownLength(shape.items, item);
  else if (value)
    for (const key in shape.props) length += shownLength(shape.props[key], getOwn(value, key));
  return length;
}

/** Computes the values that elements get: within the limit on text, and with each URL put through the policy. */
export class PropResolver<View> {
  readonly #tree: Tree<View>;
  #text = 0;

  constructor(tree: Tree<View>) {
    this.#tree = tree;
  }

  /** Carries values over from the node's previous plan, and unsets the props that are gone. */
  replan(node: TreeNode<View>, previous: Plan | undefined): void {
    const {props} = node.plan!;
    const {values} = node;
    node.values = props.length ? new Array<Value>(props.length) : (NONE as never);
    previous?.props.forEach((prop, index) => {
      const position = props.findIndex(({name}) => name === prop.name);
      if (!equal(prop.expression, props[position]?.expression)) node.local?.delete(prop.name);
      if (position >= 0) {
        node.values[position] = values[index];
      } else {
        this.#text -= shownLength(prop.shape, values[index]);
        this.#tree.renderer.set(node, prop.name, undefined);
      }
    });
  }

  update(node: TreeNode<View>, evaluator: Evaluator): void {
    const {props} = node.plan!;
    const {surface, renderer} = this.#tree;
    for (let index = 0; index < props.length; index++) {
      const prop = props[index];
      const {name, expression} = prop;
      const previous = node.values[index];
      let value = node.local?.has(name)
        ? node.local.get(name)
        : evaluator.attempt(expression, node.scope);
      if (prop.shape.hasUrls) value = this.#vet(node, prop, value, evaluator);
      if (
        value === previous ||
        (isContainer(value) && expression.kind !== 'binding' && equal(value, previous))
      )
        continue;

      this.#text -= shownLength(prop.shape, previous);
      const length = shownLength(prop.shape, value);
      if (this.#text + length <= surface.limits.text) {
        this.#text += length;
      } else {
        evaluator.report(overLimit(surface.limits, 'text', 'The surface would show too much text'));
        value = typeof value === 'string' ? '' : undefined;
      }
      renderer.set(node, name, (node.values[index] = value));
    }
  }

  release(node: TreeNode<View>): void {
    node.values.forEach(
      (value, index) => void (this.#text -= shownLength(node.plan!.props[index].shape, value)),
    );
    node.values = NONE as never;
  }

  /** The address to use for a URL in a node, or undefined. Without `isTyped`, it is so if any of the node's text is. */
  resolveUrl(
    node: TreeNode<View> | undefined,
    url: string,
    kind: UrlKind,
    isTyped?: boolean,
  ): string | undefined {
    const {surface, renderer} = this.#tree;
    const typed =
      kind === 'media' &&
      (isTyped ?? node?.plan!.props.some((prop) => this.#isTyped(node, prop)) ?? false);
    try {
      return applyUrlPolicy(
        url,
        renderer.baseUrl,
        {kind, surfaceId: surface.id},
        typed,
        surface.engine.urlPolicy,
      );
    } catch (error) {
      // A URL that is being typed is not yet a fault.
      if (!typed)
        surface.reportOnce(
          node?.id ?? '',
          error instanceof Fault
            ? error
            : new Fault('URL_REFUSED', 'The URL policy threw an error.'),
        );
      return undefined;
    }
  }

  #vet(node: TreeNode<View>, prop: Prop, value: Value, evaluator: Evaluator): Value {
    const isTyped = this.#isTyped(node, prop);
    // It stops being typed when the agent writes the same value, which changes nothing that a watcher could see.
    evaluator.isVolatile ||= isTyped;
    return mapUrls(
      value,
      prop.shape,
      prop.name,
      (url, kind) => (evaluator.affords(url) && this.resolveUrl(node, url, kind, isTyped)) || '',
    );
  }

  /** Whether the prop would differ had nothing been typed. That catches any way of computing it, however indirect. */
  #isTyped(node: TreeNode<View>, {name, expression}: Prop): boolean {
    const {data} = this.#tree.surface;
    if (node.local?.has(name)) return true;
    if (!data.hasEdits || expression.kind === 'literal') return false;
    const item = absoluteKeys(CURRENT_ITEM, node.scope);
    const [shown, untyped] = [data.value, data.untyped].map((root) =>
      this.#tree.evaluateOn(root, expression, {...node.scope, item: valueAt(root, item)}),
    );
    return !equal(shown, untyped);
  }
}
