import {bindingOf} from '../engine/expressions/expression.js';
import {editsOf, propOf, takesInput} from '../engine/records/plan.js';
import type {Surface} from '../engine/surface.js';
import {WorkBudget} from '../engine/expressions/work-budget.js';
import {Fault} from '../protocol/errors.js';
import {DataIndex} from './survey/data-index.js';
import {EACH, type Pattern} from './survey/pattern.js';
import {PatternTree} from './survey/pattern-tree.js';
import type {Read} from './survey/reading.js';
import {Survey} from './survey/survey.js';

/** Templates inside templates multiply the places of a record, so a survey has a bound. */
const MOST_STEPS = 100_000;

/** Whether the person may change the value, or its component may, as an open tab does. */
function isEditable({plan, prop, pattern}: Read): boolean {
  const expression = propOf(plan, prop)?.expression;
  const isBound = expression !== undefined && bindingOf(expression) !== undefined;
  return isBound && editsOf(plan).includes(prop) && pattern.at(-1) !== EACH;
}

/** What a surface does with the places in its data. */
export class PathUses {
  readonly survey: Survey;
  readonly read: PatternTree;
  /** These need not be there: a condition asks whether they are, or a component may write them. */
  readonly optional: PatternTree;
  /** An input or a `set` fills these. */
  readonly written: PatternTree;
  /** The same, without the inputs in rows. */
  readonly writtenOutsideRows: PatternTree;

  /** Undefined if it has no root, or is too large. */
  static *of(surface: Surface): Generator<undefined, PathUses | undefined> {
    const {root, records, catalog, template, syntax, limits} = surface;
    if (!root) return undefined;
    const budget = new WorkBudget({...limits, work: MOST_STEPS});
    const data = new DataIndex(surface.data.value, {mapsAreLists: true});
    const planOf = records.get.bind(records);
    const spend = budget.spend.bind(budget);
    try {
      const survey = new Survey({
        catalog,
        template,
        syntax,
        data,
        planOf,
        spend,
        samplesItems: true,
      });
      yield* survey.walkFrom(root.id);
      return new PathUses(survey);
    } catch (fault) {
      if (fault instanceof Fault) return undefined;
      throw fault;
    }
  }

  private constructor(survey: Survey) {
    const {reads, entered} = survey;
    const treeOf = (uses: readonly {pattern: Pattern}[]): PatternTree =>
      new PatternTree(uses.map(({pattern}) => pattern));
    const editable = reads.filter(isEditable);
    const edited = editable.filter(({plan}) => takesInput(plan));
    const set = entered.filter(({input}) => !input);
    this.survey = survey;
    this.read = treeOf(reads);
    this.optional = treeOf([...reads.filter(({use}) => use === 'test'), ...editable]);
    this.written = treeOf([...edited, ...set]);
    this.writtenOutsideRows = treeOf([...editable.filter(({scope}) => !scope?.length), ...set]);
  }
}
