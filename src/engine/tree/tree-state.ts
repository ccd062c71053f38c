import type {Value} from '../../util/json.js';
import {type Keys, toPointer} from '../../util/pointer.js';
import {absoluteKeys, CURRENT_ITEM, type Scope} from '../data/scope.js';
import {Evaluator, type EvaluatorOptions} from '../expressions/evaluator.js';
import {countedData, hiddenPaths} from '../records/counted-data.js';
import type {RecordGraph} from '../records/record-graph.js';
import type {Surface} from '../surface.js';
import {Backlog} from './backlog.js';
import type {LiveRootScope, TreeNode} from './node.js';
import {PendingChanges} from './pending-changes.js';
import type {Renderer} from './renderer.js';

/** Names one record in one row, whether or not it has a node yet. */
export function addressOf(id: string, scope: Scope): string {
  return `${id} ${toPointer(absoluteKeys(CURRENT_ITEM, scope))}`;
}

/** A single line as it was typed, and the value that it gave, without the spaces around it. */
interface TypedLine<View> {
  readonly node: TreeNode<View>;
  readonly name: string;
  readonly text: string;
  readonly value: string;
}

/** What the parts of a tree share. */
export class TreeState<View> {
  readonly renderer: Renderer<View>;
  readonly changes: PendingChanges<View>;
  readonly backlog = new Backlog<View>();
  /** Its item is the data as of the last flush. */
  readonly rootScope: LiveRootScope = {item: undefined};
  surface: Surface;
  locale: string;
  /** The evaluator of the last flush. All the nodes of one flush share its budget. */
  evaluator: Evaluator;
  /** The row that holds it is never dropped from a window. */
  focused: TreeNode<View> | undefined;
  lastLine: TypedLine<View> | undefined;
  /** The change being flushed is the person's own edit. */
  isFlushingEdit = false;
  /** The input whose edit is being flushed, if that is one of a run, as typing and dragging are. */
  typingIn: TreeNode<View> | undefined;
  /** The addresses of the inputs that last held an action back, for rows that are built later. */
  heldBackBy: ReadonlySet<string> = new Set();
  #lastShown: {value: Value; records: RecordGraph; revision: number; shown: Value} | undefined;

  constructor(surface: Surface, renderer: Renderer<View>, locale: string) {
    this.surface = surface;
    this.renderer = renderer;
    this.locale = locale;
    this.changes = new PendingChanges(renderer);
    this.evaluator = this.newEvaluator();
  }

  /** An evaluator with a budget of its own, on the data as of the last flush. */
  newEvaluator(options: Partial<EvaluatorOptions> = {}): Evaluator {
    const {surface, locale, rootScope} = this;
    return new Evaluator(surface, {locale, root: rootScope.item, ...options});
  }

  /** The paths that only hidden inputs are bound to, as of the last flush. */
  hiddenPaths(): Keys[] {
    return hiddenPaths(this.surface, this.surface.data, this.newEvaluator());
  }

  /** The surface's data without the entries that are set aside. It changes only if they do. */
  dataToShow(): Value {
    if (this.renderer.data !== undefined) return this.renderer.data;
    const {data, records} = this.surface;
    const {value} = data;
    if (!data.hasEdits) return value;
    const last = this.#lastShown;
    const {revision} = records;
    if (last?.records === records && last.revision === revision && last.value === value) {
      return last.shown;
    }
    const shown = countedData(this.surface, data, (root) => this.newEvaluator({root}));
    this.#lastShown = {value, records, revision, shown};
    return shown;
  }

  hasHeldBack({id, scope}: TreeNode<View>): boolean {
    return this.heldBackBy.size > 0 && this.heldBackBy.has(addressOf(id, scope));
  }
}
