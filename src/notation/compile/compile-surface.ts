import type {Plan} from '../../engine/records/plan.js';
import {equal, type JsonObject} from '../../util/json.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import {Assignments} from '../data/assignments.js';
import {clientDataOf, emptiesFor, type Projections} from '../data/client-data.js';
import type {Results} from '../data/results.js';
import {surveyOf} from '../data/survey-of.js';
import type {Node, Place, Remark, Statement} from '../syntax/nodes.js';
import {Compilation, TOO_MUCH} from './compilation.js';
import {ComponentCompiler, ROOT} from './components.js';
import {definitionsIn, describeLoose, looseComponents, nameOf} from './definitions.js';
import {idsAfter} from './earlier-ids.js';
import {type CompiledRecord, type EarlierSurface, Finisher} from './finisher.js';
import {type Origin, Records} from './records.js';
import type {Target} from './target.js';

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
  #compiled: ReadonlyMap<string, CompiledRecord> = new Map();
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
      this.#keepEarlierIds();
      this.#bindToData();
    } catch (error) {
      if (error !== TOO_MUCH) throw error;
      this.#compiled = new Map();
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
      dataAt: (keys) => valueAt(this.#assignments.data, keys),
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

  #keepEarlierIds(): void {
    const {earlier, isComplete} = this.#source;
    const {definitions, faults} = this.#compilation;
    if (!earlier.plans.size || !isComplete || faults.length) return;
    const isNamed = (id: string): boolean => id === ROOT || definitions.has(id);
    const own = this.#records.plans;
    this.#records.rename(idsAfter({rootId: ROOT, earlier: earlier.plans, own, isNamed}));
  }

  #bindToData(): void {
    const {earlier, at, isComplete, memory} = this.#source;
    const compilation = this.#compilation;
    const data = {...this.#assignments.data, ...compilation.lists};
    const planOf = (id: string): Plan | undefined =>
      this.#records.plans.get(id) ?? earlier.plans.get(id);
    const survey = surveyOf(ROOT, {compilation, data, at, planOf});
    const finisher = new Finisher({compilation, own: this.#records, survey, earlier, at});
    this.#compiled = finisher.records;
    const {references} = this.#assignments;
    const empties = emptiesFor(compilation.target, isComplete);
    this.#data = clientDataOf(
      {data, references, earlier: earlier.data, empties},
      survey,
      memory.projections,
    );
    if (references.length || earlier.plans.size) finisher.keepTextVerbatim();
    if (!isComplete) return;
    finisher.carryWhatIsEntered();
    finisher.reportMissingPaths(data, references, this.#source.results);
  }
}

/** The surface that some statements describe. It depends on nothing but its source. */
export function compileSurface(source: SurfaceSource): CompiledSurface {
  return new SurfaceCompiler(source).compile();
}
