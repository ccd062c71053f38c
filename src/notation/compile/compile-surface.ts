import type {Plan} from '../../engine/records/plan.js';
import {quote} from '../../protocol/errors.js';
import {equal, isObject, type JsonObject} from '../../util/json.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {Assignments} from '../data/assignments.js';
import {clientDataOf, type Projections} from '../data/client-data.js';
import {enteredContext} from '../data/entered-context.js';
import {missingPaths} from '../data/missing-paths.js';
import type {Results} from '../data/results.js';
import {Survey} from '../data/survey.js';
import {asVerbatim, mayBeMarkdown} from '../data/verbatim.js';
import type {Node, Place, Remark, Statement} from '../syntax/nodes.js';
import {Compilation, TOO_MUCH} from './compilation.js';
import {ComponentCompiler, ROOT} from './components.js';
import {definitionsIn, describeLoose, looseComponents, nameOf} from './definitions.js';
import {type Origin, placeOf, Records} from './records.js';
import type {Target} from './target.js';

/** A surface as it was before the answer. A new one has nothing. */
export interface EarlierSurface {
  readonly plans: ReadonlyMap<string, Plan>;
  readonly data: JsonObject;
}

export interface SurfaceSource {
  readonly target: Target;
  readonly statements: readonly Statement[];
  /** Where a fault of the whole surface is reported. */
  readonly at: Place;
  readonly isComplete: boolean;
  /** A correction may have left statements unused, and has no way to remove them. */
  readonly isCorrected: boolean;
  readonly earlier: EarlierSurface;
  readonly results: Results;
  /** What the last pass has left for this one. */
  readonly memory: {plans: ReadonlyMap<string, Plan>; readonly projections: Projections};
}

export interface CompiledRecord {
  readonly record: JsonObject;
  readonly plan: Plan;
}

export interface CompiledSurface {
  /** All that can be reached from the root, in reading order. Empty while there is no root. */
  readonly records: ReadonlyMap<string, CompiledRecord>;
  readonly data: JsonObject;
  readonly origins: ReadonlyMap<string, Origin>;
  readonly faults: readonly Remark[];
  readonly slips: readonly Remark[];
  /** The values of the statements that a correction can only mend by leaving them out. */
  readonly refused: ReadonlySet<Node>;
  /** What this pass has cost. */
  readonly steps: number;
}

const NO_ROOT =
  'Nothing shows without "root = ...". To change an earlier UI, start with surface("its id").';
const NO_STATEMENT = 'This is no statement; write name = value, and keep prose outside the block.';

/** One pass over the statements of a surface. */
class SurfaceCompiler {
  readonly #source: SurfaceSource;
  readonly #compilation: Compilation;
  readonly #records: Records;
  readonly #assignments: Assignments;
  readonly #compiled = new Map<string, CompiledRecord>();
  #data: JsonObject;

  constructor(source: SurfaceSource) {
    const {target, statements, isComplete, earlier, results, memory} = source;
    const tokenCount = statements.reduce((sum, {size}) => sum + size, earlier.plans.size);
    const definitions = definitionsIn(statements);
    this.#source = source;
    this.#compilation = new Compilation({target, definitions, isComplete, tokenCount});
    this.#records = new Records(this.#compilation, memory.plans);
    this.#assignments = new Assignments(earlier.data, results.read(), this.#compilation);
    this.#data = earlier.data;
  }

  compile(): CompiledSurface {
    const {statements, memory} = this.#source;
    try {
      for (const {target, value} of statements) {
        if (target?.kind === 'path') this.#assignments.assign(target, value);
      }
      this.#compileComponents();
      this.#bindToData();
    } catch (error) {
      if (error !== TOO_MUCH) throw error;
      this.#compiled.clear();
    }
    const {faults, slips, steps} = this.#compilation;
    const {plans, origins} = this.#records;
    memory.plans = plans;
    return {
      records: this.#compiled,
      data: this.#data,
      origins,
      // What could not be read comes first, since other faults may only follow from it.
      faults: [...statements.flatMap(({fault}) => fault ?? []), ...faults],
      slips: [...statements.flatMap((statement) => statement.slips), ...slips],
      refused: this.#assignments.refused,
      steps: steps + statements.length,
    };
  }

  #compileComponents(): void {
    const {earlier, isComplete, statements} = this.#source;
    const compilation = this.#compilation;
    const components = new ComponentCompiler({
      compilation,
      records: this.#records,
      earlier: earlier.plans,
      isAwaited: (value) => {
        const path = parsePath(compilation.target.pathOf(value) ?? '');
        const found = path.absolute ? valueAt(this.#assignments.data, path.keys) : true;
        return !isComplete && (found === undefined || equal(found, []));
      },
    });
    for (const [name, value] of compilation.definitions) {
      if (name === ROOT || earlier.plans.has(name)) components.named(name, value);
    }
    const hasRoot = compilation.definitions.has(ROOT) || earlier.plans.has(ROOT);
    if (hasRoot && !isComplete) return;

    const loose = looseComponents(statements, compilation).filter(
      (statement) => !earlier.plans.has(nameOf(statement) ?? ''),
    );
    const [first] = loose;
    if (!hasRoot && loose.length === 1 && (isComplete || !first.target)) {
      compilation.mend(first.at, `Took ${nameOf(first) ?? 'the component'} for root.`);
      components.named(ROOT, first.value);
      if (isComplete) this.#reportUnused([], loose);
    } else if (isComplete) {
      const isUnreadable = statements.some(({fault}) => fault);
      if (!hasRoot && !isUnreadable) compilation.report(this.#source.at, NO_ROOT);
      this.#reportUnused(hasRoot && !isUnreadable ? loose : [], loose);
    }
  }

  #reportUnused(unused: readonly Statement[], loose: readonly Statement[]): void {
    const {statements, isCorrected} = this.#source;
    const compilation = this.#compilation;
    const components = new Set(loose);
    for (const statement of statements) {
      const isStray = !statement.target && !statement.fault && !components.has(statement);
      if (isStray) compilation.report(statement.at, NO_STATEMENT);
    }
    for (const statement of unused) {
      if (isCorrected) compilation.mend(statement.at, 'Left out a statement that nothing uses.');
      else compilation.report(statement.at, describeLoose(statement));
    }
  }

  #bindToData(): void {
    const {earlier, at, isComplete, memory} = this.#source;
    const compilation = this.#compilation;
    const data = {...this.#assignments.data, ...compilation.lists};
    const planOf = (id: string): Plan | undefined =>
      this.#records.plans.get(id) ?? earlier.plans.get(id);
    const survey = new Survey(ROOT, {compilation, data, at, planOf});
    for (const [id, plan] of survey.plans) {
      this.#compiled.set(id, {plan, record: plan.record ?? plan.source});
    }
    const {references} = this.#assignments;
    this.#data = clientDataOf(
      {data, references, earlier: earlier.data},
      survey,
      memory.projections,
    );
    if (references.length || earlier.plans.size) this.#keepTextVerbatim(survey);
    if (!isComplete) return;
    this.#carryWhatIsEntered(survey);
    this.#reportMissingPaths(survey, data);
  }

  #change(id: string, keys: readonly string[], value: JsonObject[string] | undefined): void {
    const compiled = this.#compiled.get(id);
    if (!compiled) return;
    const record = withValue(compiled.record, keys, value) as JsonObject;
    this.#compiled.set(id, {...compiled, record});
  }

  #report(plan: Plan, prop: string, message: string): void {
    const origin = this.#records.origins.get(plan.id);
    this.#compilation.report(origin ? placeOf(origin, prop) : this.#source.at, message);
  }

  #keepTextVerbatim({reads, entered}: Survey): void {
    const {authoredKeys, target} = this.#compilation;
    // A choice or a `set` may put a result's text into the model's own data.
    const enteredKeys = new Set(entered.map(({pattern}) => pattern[0]));
    for (const {plan, prop, pattern} of reads) {
      const [top] = pattern;
      const isAuthored = typeof top === 'string' && authoredKeys.has(top) && !enteredKeys.has(top);
      const value = plan.record?.[prop];
      if (isAuthored || !this.#records.plans.has(plan.id) || !mayBeMarkdown(plan, prop)) continue;
      const isDone = this.#compiled.get(plan.id)?.record[prop] !== value;
      if (value === undefined || isDone || !target.additions.interpolation) continue;
      const verbatim = asVerbatim(value, target);
      if (verbatim === undefined)
        this.#report(plan, prop, 'Text from a result cannot be computed with a list or a map.');
      this.#change(plan.id, [prop], verbatim ?? '');
    }
  }

  /** An earlier Event that carried all that was entered carries the new inputs too. */
  #carryWhatIsEntered({senders, entered}: Survey): void {
    const {earlier, at, target} = this.#source;
    const compilation = this.#compilation;
    const planOf = (id: string): Plan | undefined => earlier.plans.get(id);
    const before = new Survey(ROOT, {compilation, data: earlier.data, at, planOf}).entered;
    for (const sender of senders) {
      const {id} = sender.plan;
      const keys = [...parsePath(`/${sender.key}`).keys, 'event'];
      const event = valueAt(this.#compiled.get(id)?.record, keys);
      // An action that is the schema's default is not in the record.
      if (!isObject(event)) continue;
      const given = event.context;
      compilation.spend(at, entered.length + before.length);
      const carriesAll = this.#records.plans.has(id)
        ? !isObject(given)
        : before.length > 0 && equal(given, enteredContext(before, sender, target));
      const context = carriesAll ? enteredContext(entered, sender, target) : {};
      if (Object.keys(context).length) this.#change(id, [...keys, 'context'], context);
    }
  }

  #reportMissingPaths(survey: Survey, data: JsonObject): void {
    const {problems} = this.#source.results;
    for (const {plan, prop, pattern} of problems.size ? survey.reads : []) {
      const problem = typeof pattern[0] === 'string' && problems.get(pattern[0]);
      if (problem)
        this.#report(plan, prop, `The result ${quote(pattern[0])} is not JSON: ${problem}`);
    }
    const referenceKeys = new Set(this.#assignments.references.map(([top]) => top));
    const isOwn = ({id}: Plan): boolean => this.#records.plans.has(id);
    for (const {plan, prop, message} of missingPaths(survey, {data, referenceKeys, isOwn})) {
      this.#report(plan, prop, message);
    }
  }
}

/** The surface that some statements describe. It depends on nothing but its source. */
export function compileSurface(source: SurfaceSource): CompiledSurface {
  return new SurfaceCompiler(source).compile();
}
