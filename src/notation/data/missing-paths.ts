// Which of the paths that lead nowhere are faults of a model's answer.
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import {describeGap, findGap, type Gap, gapsInLiteralRows, hintFor} from '../../lint/gaps.js';
import {EACH, keysOf, patternText} from '../../lint/survey/pattern.js';
import {PatternTree} from '../../lint/survey/pattern-tree.js';
import type {Read} from '../../lint/survey/reading.js';
import type {Survey} from '../../lint/survey/survey.js';
import type {JsonObject} from '../../util/json.js';

const AS_OPTIONS = ' For options, write map($/list, [$value, $label]) with two of those keys.';
const AS_LIST = '; it is a list, so use an index, a _template or a function of lists.';

export interface Problem extends Pick<Read, 'plan' | 'prop'> {
  readonly message: string;
}

export interface PathOptions {
  readonly data: JsonObject;
  /** The top keys under which there is a result. */
  readonly referenceKeys: ReadonlySet<string>;
  isOwn(plan: Plan): boolean;
}

function explain(gap: Gap): string {
  const isInList = gap.key !== EACH && gap.holders.some(Array.isArray);
  const problem = describeGap(gap, (pattern) => `$${patternText(pattern)}`);
  return problem + (isInList ? AS_LIST : hintFor(gap));
}

/** The model's own data may lack a path on purpose, so there only a column's key must be found. */
export function* missingPaths(survey: Survey, options: PathOptions): Generator<Problem> {
  const {data, referenceKeys, isOwn} = options;
  const entered = new PatternTree(survey.entered.map(({pattern}) => pattern));
  const seen = new Set<string>();
  for (const read of survey.reads) {
    const {plan, prop, pattern, presence} = read;
    const [top] = keysOf(pattern);
    const text = `${presence} ${patternText(pattern)}`;
    if (presence === 'optional' || top === undefined || !isOwn(plan) || seen.has(text)) continue;
    seen.add(text);
    const isUnknown = referenceKeys.size > 0 && !Object.hasOwn(data, top);
    const isOwnColumn = presence === 'column' && Object.hasOwn(data, top);
    if (!referenceKeys.has(top) && !isUnknown && !isOwnColumn) continue;
    const isEntered = entered.covers(pattern) || (isUnknown && entered.reaches([top]));
    const gap = !isEntered && findGap(survey.data, read);
    const fix = presence === 'column' && prop === traitsOf(plan)?.options ? AS_OPTIONS : '';
    if (gap) yield {plan, prop, message: explain(gap) + fix};
  }
  for (const gap of gapsInLiteralRows(survey)) {
    if (isOwn(gap.plan)) yield {plan: gap.plan, prop: gap.prop, message: gap.explain()};
  }
}
