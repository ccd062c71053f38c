import type {Catalog} from '../../catalog/catalog.js';
import {EngineCore} from '../../engine/core.js';
import {followers} from '../../engine/repair/repair-memory.js';
import {allVersions} from '../../engine/versions/all.js';
import {readInput} from '../../protocol/framing/read-input.js';
import type {Input} from '../../protocol/messages.js';
import {clone, equal, getOwn, isObject, type Json, type JsonObject} from '../../util/json.js';

/** One message of a model's, as a strict client takes it. */
interface RepairedMessage {
  /** Undefined if nothing is left to send. */
  readonly message: JsonObject | undefined;
  readonly repairs: readonly string[];
}

/** A record with the options that the data has in the end. Undefined if it never has any. */
function withFinalOptions(record: Json): Json | undefined {
  const repaired = isObject(record) ? followers.get(record)?.repaired : undefined;
  if (!repaired) return record;
  return repaired.lacksOptions
    ? undefined
    : repaired.records.get(String(getOwn(record, 'id')))?.record;
}

/** `applied` is what a lenient engine has made of `written`. */
function finish(written: JsonObject, applied: JsonObject, repairs: string[]): RepairedMessage {
  const [kind, body] = Object.entries(applied).find(([, value]) => isObject(value)) ?? [];
  if (!kind || !isObject(body) || !Array.isArray(body.components)) {
    return {message: clone(applied), repairs};
  }
  const {components, ...rest} = body;
  const records = components.map(withFinalOptions).filter((record) => record !== undefined);
  if (records.length < components.length) return {message: written, repairs: []};
  if (records.length) {
    return {message: clone({...applied, [kind]: {...rest, components: records}}), repairs};
  }
  return {
    message: kind === 'createSurface' ? clone({...applied, [kind]: rest}) : undefined,
    repairs,
  };
}

export function repairMessages(
  messages: readonly JsonObject[],
  catalogs: readonly Catalog[],
  sent: Input,
): RepairedMessage[] {
  const engine = new EngineCore({catalogs, lenient: true}, allVersions);
  for (const message of readInput(sent, engine.limits)) engine.apply(message);
  const outcomes = messages.map((written) => {
    const applied = clone(written);
    const {repairs, isRejected} = engine.apply(applied);
    const isRepaired = !isRejected && (repairs.length > 0 || !equal(applied, written));
    return {written, applied, isRepaired, repairs: repairs.map(({message}) => message)};
  });
  return outcomes.map(({written, applied, isRepaired, repairs}) =>
    isRepaired ? finish(written, applied, repairs) : {message: written, repairs: []},
  );
}

/** One block of an answer. Without a `target` it is only what the others build on. */
export interface BlockToRepair {
  readonly messages: readonly JsonObject[];
  readonly target: {messages: JsonObject[]; readonly repairs: string[]} | undefined;
}

/**
 * Makes the repairs that a lenient client would make, and tells whether there were any. Other
 * faults stay in the messages.
 */
export function repairBlocks(
  blocks: readonly BlockToRepair[],
  catalogs: readonly Catalog[],
  sent: Input = [],
): boolean {
  if (!blocks.some(({target}) => target?.messages.length)) return false;
  const results = repairMessages(
    blocks.flatMap(({messages}) => messages),
    catalogs,
    sent,
  );
  let start = 0;
  let hasRepaired = false;
  for (const {messages, target} of blocks) {
    const own = results.slice(start, start + messages.length);
    start += messages.length;
    if (!target || own.every(({message}, index) => message === messages[index])) continue;
    target.messages = own.map(({message}) => message).filter((message) => message !== undefined);
    for (const repair of own.flatMap(({repairs}) => repairs)) target.repairs.push(repair);
    hasRepaired = true;
  }
  return hasRepaired;
}
