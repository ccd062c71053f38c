import type {Plan} from '../../engine/records/plan.js';
import {readRecord} from '../../engine/records/read-record.js';
import type {Fault} from '../../protocol/errors.js';
import {equal, type JsonObject, type Value} from '../../util/json.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import type {Node, Place} from '../syntax/nodes.js';
import type {Compilation} from './compilation.js';

/** Where a record, and each of its props, was written. */
export interface Origin {
  readonly at: Place;
  readonly props?: ReadonlyMap<string, Place>;
}

export function placeOf({at, props}: Origin, prop: string | undefined): Place {
  return props?.get(prop ?? '') ?? at;
}

/** The records of one pass, each validated as a client would. */
export class Records {
  readonly plans = new Map<string, Plan>();
  readonly origins = new Map<string, Origin>();
  readonly #compilation: Compilation;
  readonly #known: ReadonlyMap<string, Plan>;
  readonly #claims = new Map<string, Node>();

  /** `known` has the plans of the last pass, most of which have not changed. */
  constructor(compilation: Compilation, known: ReadonlyMap<string, Plan>) {
    this.#compilation = compilation;
    this.#known = known;
  }

  /** The id for a component that has no name. */
  claim(wanted: string, node: Node): string {
    const isTaken = (id: string): boolean =>
      this.#compilation.definitions.has(id) || (this.#claims.get(id) ?? node) !== node;
    let id = wanted;
    while (isTaken(id)) id += '_';
    this.#claims.set(id, node);
    return id;
  }

  /** Gives records other ids, also where their parents name them. */
  rename(ids: ReadonlyMap<string, string>): void {
    const renamed = (id: string): string => ids.get(id) ?? id;
    const plans = [...this.plans.values()];
    const origins = new Map(this.origins);
    this.plans.clear();
    this.origins.clear();
    for (const {id, source, edges} of plans) {
      let record: Value = source;
      for (const {pointer, ids: children, template} of edges) {
        const keys = [...parsePath(pointer).keys, ...(template ? ['componentId'] : [])];
        const isList = Array.isArray(valueAt(record, keys));
        record = withValue(record, keys, isList ? children.map(renamed) : renamed(children[0]));
      }
      const origin = origins.get(id);
      if (!origin) continue;
      this.add({...(record as JsonObject), id: renamed(id)}, origin, ({message}) => message);
    }
  }

  /** Gives up on a faulty record, unless it can do without the fault and has children to show. */
  add(record: JsonObject & {id: string}, origin: Origin, describe: (fault: Fault) => string): void {
    const compilation = this.#compilation;
    const known = this.#known.get(record.id);
    const tolerate = (fault: Fault): void => {
      const {keys} = parsePath(fault.path);
      const isComputed = compilation.target.isExpression(valueAt(record, keys));
      const fix = isComputed ? ' Write it out, since it takes no path or expression.' : '';
      compilation.report(placeOf(origin, keys[0]), describe(fault) + fix);
    };
    const isKnown = known?.record === known?.source && equal(known?.source, record);
    const plan = known && isKnown ? known : readRecord(record, compilation.target, tolerate);
    if (plan.record !== plan.source && !plan.edges.length) compilation.wait();
    this.plans.set(record.id, plan);
    this.origins.set(record.id, origin);
  }
}
