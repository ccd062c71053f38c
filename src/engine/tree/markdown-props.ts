import type {ElementMapping} from '../../catalog/element-mapping.js';
import {isPlainWords} from '../../markdown/single-line.js';
import type {TextRange} from '../../markdown/verbatim.js';
import {toText} from '../../util/coerce.js';
import {equal, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {absoluteKeys} from '../data/scope.js';
import {bindingOf, type Expression} from '../expressions/expression.js';
import {type Reading, type TextTrace, verbatimRanges} from '../expressions/text-trace.js';
import {NONE, type Prop} from '../records/plan.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';
import {TypedTexts} from './typed-texts.js';

/** The property in which an element that reads Markdown takes the ranges that are not Markdown. */
const RANGES_PROPERTY = 'verbatim';

/** Whether a mapping gives a prop to this property as it is. */
function goesTo(property: string, {props, text}: ElementMapping, name: string): boolean {
  const isSlotted = text?.[name] !== undefined;
  return !isSlotted && (props?.[name] ?? name) === property;
}

/**
 * Tells each element that reads Markdown which parts of its text were typed, or put in by `${...}`.
 * The ranges go beside the text, so the prop itself is the same plain string for everyone.
 */
export class MarkdownProps<View> {
  readonly #state: TreeState<View>;
  readonly #typedTexts: TypedTexts;
  /** What the views were last given. Few have any. */
  readonly #ranges = new Map<TreeNode<View>, readonly TextRange[]>();
  /** The data before the run of edits that the last flushes showed, if they did. */
  #dataBeforeEdits: Value;

  constructor(state: TreeState<View>) {
    this.#state = state;
    this.#typedTexts = TypedTexts.of(state.surface.owner);
  }

  /**
   * Takes note of what was typed. It waits for a flush that is not an edit, so a keystroke costs
   * nothing. `shownData` is the data as of the last flush.
   */
  beginFlush(shownData: Value): void {
    const {isFlushingEdit, surface} = this.#state;
    if (isFlushingEdit) {
      this.#dataBeforeEdits ??= shownData;
      return;
    }
    const {data} = surface;
    if (this.#dataBeforeEdits !== undefined) {
      this.#typedTexts.addDifferences(this.#dataBeforeEdits, shownData);
      this.#dataBeforeEdits = undefined;
    }
    // Functions and restored snapshots make edits too, and those have no flush of their own.
    if (data.hasEdits) this.#typedTexts.addDifferences(data.untyped, data.value);
  }

  /** Computes any prop that is not a literal. If it is Markdown, the view is given its ranges. */
  evaluate(node: TreeNode<View>, {name, expression}: Prop): Value {
    const {evaluator} = this.#state;
    if (!this.#isMarkdown(node, name)) return evaluator.attempt(expression, node.scope);
    if (this.#isAllAuthored(expression)) {
      this.clear(node);
      return evaluator.attempt(expression, node.scope);
    }
    const trace: TextTrace = [];
    const value = evaluator.attemptWithTrace(expression, node.scope, trace);
    const text = toText(value);
    const ranges = isPlainWords(text)
      ? NONE
      : verbatimRanges({expression, trace, text}, (reading) => this.#isTyped(reading));
    this.#give(node, ranges);
    return value;
  }

  /** Takes the view's ranges back. */
  clear(node: TreeNode<View>): void {
    this.#give(node, NONE);
  }

  release(node: TreeNode<View>): void {
    if (this.#ranges.size) this.#ranges.delete(node);
  }

  #isMarkdown(node: TreeNode<View>, name: string): boolean {
    const {renderer} = this.#state;
    const property = renderer.markdownProperty(node);
    if (!property || renderer.isHeadless) return property === name;
    const mapping = node.plan?.entry?.mapping;
    return mapping !== undefined && goesTo(property, mapping, name);
  }

  /** Until something is typed, a plain binding needs no trace. */
  #isAllAuthored(expression: Expression): boolean {
    const hasTyped = this.#state.surface.data.hasEdits || !this.#typedTexts.isEmpty;
    return !hasTyped && bindingOf(expression) !== undefined;
  }

  #isTyped({path, scope, value}: Reading): boolean {
    const {data} = this.#state.surface;
    if (this.#typedTexts.isIn(value)) return true;
    return data.hasEdits && !equal(value, valueAt(data.untyped, absoluteKeys(path, scope)));
  }

  #give(node: TreeNode<View>, ranges: readonly TextRange[]): void {
    if (!ranges.length && !this.#ranges.size) return;
    if (equal(ranges, this.#ranges.get(node) ?? NONE)) return;
    if (ranges.length) this.#ranges.set(node, ranges);
    else this.#ranges.delete(node);
    this.#state.renderer.set(node, RANGES_PROPERTY, [...ranges]);
  }
}
