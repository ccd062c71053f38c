import {Fault} from '../../protocol/errors.js';
import {equal, type Json} from '../../util/json.js';
import type {UrlKind} from '../../util/url-kind.js';
import {asFault} from '../expressions/faults.js';
import type {Prop} from '../records/plan.js';
import {applyUrlPolicy, mapUrls} from '../url-policy.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';

/** Applies the policy on URLs to those in a tree's props. */
export class UrlResolver<View> {
  readonly #state: TreeState<View>;

  constructor(state: TreeState<View>) {
    this.#state = state;
  }

  /** The address to use for a URL that a view found inside one of its props. */
  resolve(node: TreeNode<View> | undefined, url: string, kind: UrlKind): string | undefined {
    const isTyped = kind === 'media' && node?.plan?.props.some((prop) => this.#isTyped(node, prop));
    return this.#applyPolicy(node, url, kind, isTyped === true);
  }

  vet(node: TreeNode<View>, prop: Prop, value: Json): Json {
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
