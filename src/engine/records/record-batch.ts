import {type Fault, invalid, quote, typeOf, withArticle} from '../../protocol/errors.js';
import {missingKey, type Tolerate, wrongType} from '../../protocol/fields.js';
import {isDeeperThan, type Limits, overLimit} from '../../protocol/limits.js';
import {equal, isObject, type Json, type JsonObject} from '../../util/json.js';
import {placeholderPlan, type Plan, typeNameIn} from './plan.js';
import type {ReadContext} from './read-context.js';
import {readRecord} from './read-record.js';
import type {CycleFault, RecordGraph} from './record-graph.js';

/** The surface that the records are for. */
interface BatchContext extends ReadContext {
  readonly limits: Limits;
  readonly records: RecordGraph;
  readonly previewed: ReadonlyMap<string, Plan> | undefined;
}

export function tooManyRecords(limits: Limits): Fault {
  return overLimit(limits, 'records', 'The surface would have too many components', '/components');
}

function hasId(record: Json): record is JsonObject & {id: string} {
  return isObject(record) && typeof record.id === 'string';
}

function isPlanOf(plan: Plan | undefined, record: Json): plan is Plan {
  return plan !== undefined && equal(plan.source, record);
}

function idFault(record: Json): Fault {
  if (!isObject(record)) {
    return invalid('', `A component must be an object, not ${withArticle(typeOf(record))}.`);
  }
  if (record.id === undefined) return missingKey('', 'A component', 'id');
  return wrongType('/id', 'a string', record.id);
}

/** The plans for those records of a message that are new or changed. Its faults point there. */
export class RecordBatch {
  readonly plans = new Map<string, Plan>();
  readonly #positions = new Map<string, number>();
  readonly #context: BatchContext;
  readonly #tolerate: Tolerate;

  constructor(records: readonly Json[], context: BatchContext, tolerate: Tolerate) {
    if (records.length > context.limits.records) throw tooManyRecords(context.limits);
    this.#context = context;
    this.#tolerate = tolerate;
    records.forEach((record, position) => {
      if (!hasId(record)) {
        this.#tolerateAt(position, idFault(record));
        return;
      }
      // Streaming agents send most records again with each chunk, so comparing comes first.
      const isRepeat =
        !this.plans.has(record.id) && isPlanOf(context.records.get(record.id), record);
      if (isRepeat) return;
      const previewed = context.previewed?.get(record.id);
      this.plans.set(
        record.id,
        isPlanOf(previewed, record) ? previewed : this.#read(record, position),
      );
      this.#positions.set(record.id, position);
    });
  }

  /** If the fault is tolerated, the batch's last record on the cycle becomes a placeholder. */
  breakCycle(cycle: CycleFault): void {
    const {ids} = cycle;
    const index = ids.findLastIndex((id) => this.plans.has(id));
    const id = ids[index];
    const plan = this.plans.get(id);
    const position = this.#positions.get(id);
    if (!plan || position === undefined) throw cycle;
    const child = ids[(index + 1) % ids.length];
    cycle.path = plan.edges.find((edge) => edge.ids.includes(child))?.pointer ?? '';
    this.#tolerateAt(position, cycle);
    this.plans.set(id, placeholderPlan(id, {id, component: plan.type}));
  }

  #read(record: JsonObject & {id: string}, position: number): Plan {
    const {id, component} = record;
    const {limits} = this.#context;
    const tolerate: Tolerate = (fault) => this.#tolerateAt(position, fault);
    // The record itself is one level.
    if (!isDeeperThan(record, limits.nesting + 1)) {
      return readRecord(record, this.#context, tolerate);
    }
    tolerate(overLimit(limits, 'nesting', `The props of ${quote(id)} are nested too deeply`));
    return placeholderPlan(id, {id, component: typeNameIn(component)});
  }

  #tolerateAt(position: number, fault: Fault): void {
    fault.path = `/components/${position}${fault.path}`;
    this.#tolerate(fault);
  }
}
