import {isTruthy} from '../../util/coerce.js';
import {equal, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import {MOST_ROWS_BUILT, Rows} from '../data/rows.js';
import {valueIn} from '../data/scope.js';
import type {Expression} from '../expressions/expression.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';

export interface RowTemplate {
  readonly slot: string;
  /** The record that each row shows. */
  readonly id: string;
  readonly path: Path;
  /** Its parent can keep a window of rows, and may get them in several tasks. */
  readonly isLazy: boolean;
}

/** What the rows were last picked from. */
interface Basis {
  readonly data: Value;
  readonly locale: string;
  readonly items: Expression | undefined;
  readonly visible: Expression | undefined;
}

const isSameBasis = (a: Basis, b: Basis | undefined): boolean =>
  a.data === b?.data && a.locale === b?.locale && a.items === b.items && a.visible === b.visible;

/** Works out which rows of a template show, and in which order. */
export class RowPicker<View> {
  readonly #state: TreeState<View>;
  readonly #parent: TreeNode<View>;
  readonly #template: RowTemplate;
  #basis: Basis | undefined;

  constructor(state: TreeState<View>, parent: TreeNode<View>, template: RowTemplate) {
    this.#state = state;
    this.#parent = parent;
    this.#template = template;
  }

  /** It reads the `visible` of the rows, whose paths the parent's plan does not list. */
  get isVolatile(): boolean {
    return this.#basis?.visible !== undefined;
  }

  /** Gives `former` itself if nothing has changed. */
  pick(former: Rows): Rows {
    const {rootScope, locale, surface} = this.#state;
    const {scope, plan} = this.#parent;
    const {id, path, isLazy} = this.#template;
    const all = new Rows(valueIn(rootScope.item, scope, path), path, scope);
    // A window would otherwise be filled with rows that do not show.
    const isWindowed = isLazy && all.length > MOST_ROWS_BUILT;
    const visible = isWindowed ? surface.records.get(id)?.visible : undefined;
    const basis = {data: rootScope.item, locale, items: plan?.items, visible};
    if (isSameBasis(basis, this.#basis)) return former;
    this.#basis = basis;
    const order = this.#isTypingInRow(all, former) ? former.order : this.#orderOf(all, basis);
    if (all.source === former.source && equal(order, former.order)) return former;
    return order ? all.inOrder(order) : all;
  }

  /** A row must not move or go away while the person types in it. */
  #isTypingInRow(all: Rows, former: Rows): boolean {
    const {typingIn} = this.#state;
    const hasNewItem = all.source !== former.source && all.length === former.length;
    return hasNewItem && this.#parent.contains(typingIn);
  }

  #orderOf(all: Rows, {items, visible}: Basis): readonly number[] | undefined {
    if (!items && !visible) return undefined;
    const {evaluator} = this.#state;
    evaluator.componentId = this.#parent.id;
    const indexes = (items ? evaluator.attemptRows(items, this.#parent.scope) : all).indexes();
    if (!visible) return indexes;
    return indexes.filter((index) => isTruthy(evaluator.attempt(visible, all.scopeAt(index))));
  }
}
