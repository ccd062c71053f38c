import type {Plan} from '../../engine/records/plan.js';
import type {Survey} from '../../lint/survey/survey.js';
import {quote} from '../../protocol/errors.js';
import {equal, isObject, type Json, type JsonObject} from '../../util/json.js';
import {type Keys, parsePath, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {enteredContext, withParts} from '../data/entered-context.js';
import {missingPaths} from '../data/missing-paths.js';
import type {Results} from '../data/results.js';
import {surveyOf} from '../data/survey-of.js';
import {asVerbatim, mayBeMarkdown} from '../data/verbatim.js';
import type {Place} from '../syntax/nodes.js';
import type {Compilation} from './compilation.js';
import {ROOT} from './components.js';
import {placeOf, type Records} from './records.js';

/** A surface as it was before the answer. A new one has nothing. */
export interface EarlierSurface {
  readonly plans: ReadonlyMap<string, Plan>;
  readonly data: JsonObject;
}

export interface CompiledRecord {
  readonly record: JsonObject;
  readonly plan: Plan;
}

interface FinisherOptions {
  readonly compilation: Compilation;
  /** The records that the answer's own statements have made. */
  readonly own: Records;
  readonly survey: Survey;
  readonly earlier: EarlierSurface;
  /** Where a fault of the whole surface is reported. */
  readonly at: Place;
}

/** Does to each record what can be done only once the whole surface has been surveyed. */
export class Finisher {
  readonly records = new Map<string, CompiledRecord>();
  readonly #options: FinisherOptions;

  constructor(options: FinisherOptions) {
    this.#options = options;
    for (const [id, plan] of options.survey.plans) {
      this.records.set(id, {plan, record: plan.record ?? plan.source});
    }
  }

  keepTextVerbatim(): void {
    const {reads, entered} = this.#options.survey;
    const {authoredKeys, target} = this.#options.compilation;
    // A choice or a `set` may put a result's text into the model's own data.
    const enteredKeys = new Set(entered.map(({pattern}) => pattern[0]));
    for (const {plan, prop, pattern} of reads) {
      const [top] = pattern;
      const isAuthored = typeof top === 'string' && authoredKeys.has(top) && !enteredKeys.has(top);
      const value = plan.record?.[prop];
      if (isAuthored || !this.#options.own.plans.has(plan.id) || !mayBeMarkdown(plan, prop)) {
        continue;
      }
      const isDone = this.records.get(plan.id)?.record[prop] !== value;
      if (value === undefined || isDone || !target.additions.interpolation) continue;
      const verbatim = asVerbatim(value, target);
      if (verbatim === undefined) {
        this.#report(plan, prop, 'Text from a result cannot be computed with a list or a map.');
      }
      this.#change(plan.id, [prop], verbatim ?? '');
    }
  }

  /** An earlier Event that carried all that was entered carries the new inputs too. */
  carryWhatIsEntered(): void {
    const {compilation, survey, earlier, at} = this.#options;
    const {target} = compilation;
    const {senders, entered} = survey;
    const planOf = (id: string): Plan | undefined => earlier.plans.get(id);
    const before = surveyOf(ROOT, {compilation, data: earlier.data, at, planOf}).entered;
    for (const sender of senders) {
      const {id} = sender.plan;
      const keys = [...parsePath(`/${sender.key}`).keys, 'event'];
      const event = valueAt(this.records.get(id)?.record, keys);
      // An action that is the schema's default is not in the record.
      if (!isObject(event)) continue;
      const given = event.context;
      compilation.spend(at, entered.length + before.length);
      const carriesAll = this.#options.own.plans.has(id)
        ? !isObject(given)
        : before.length > 0 && equal(given, enteredContext(before, sender, target));
      const context = carriesAll
        ? enteredContext(entered, sender, target)
        : withParts(given, sender, survey, target);
      if (Object.keys(context).length) this.#change(id, [...keys, 'context'], context);
    }
  }

  reportMissingPaths(data: JsonObject, references: readonly Keys[], {problems}: Results): void {
    const {survey} = this.#options;
    for (const {plan, prop, pattern} of problems.size ? survey.reads : []) {
      const problem = typeof pattern[0] === 'string' && problems.get(pattern[0]);
      if (problem) {
        this.#report(plan, prop, `The result ${quote(pattern[0])} is not JSON: ${problem}`);
      }
    }
    const referenceKeys = new Set(references.map(([top]) => top));
    const isOwn = ({id}: Plan): boolean => this.#options.own.plans.has(id);
    for (const {plan, prop, message} of missingPaths(survey, {data, referenceKeys, isOwn})) {
      this.#report(plan, prop, message);
    }
  }

  #change(id: string, keys: Keys, value: Json): void {
    const compiled = this.records.get(id);
    if (!compiled) return;
    const record = withValue(compiled.record, keys, value) as JsonObject;
    this.records.set(id, {...compiled, record});
  }

  #report(plan: Plan, prop: string, message: string): void {
    const origin = this.#options.own.origins.get(plan.id);
    this.#options.compilation.report(origin ? placeOf(origin, prop) : this.#options.at, message);
  }
}
