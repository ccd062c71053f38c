import {surfaceIdOf} from '../protocol/envelope.js';
import type {Reply} from '../protocol/messages.js';
import {getOwn, isObject, type JsonObject} from '../util/json.js';
import {parsePath} from '../util/pointer.js';

/** A reply, and the message that spells it in the agent's version. */
export interface SpelledReply {
  readonly message: JsonObject;
  readonly reply: Reply;
}

interface HeldFault extends SpelledReply {
  readonly surfaceId: string;
  /** What its message set, and no faultless message has set since. */
  readonly awaited: Set<string>;
}

const MOST_HELD = 20;
/** The official Python agent makes these up for unwritten children, and never sends them again. */
const STAND_IN = /^loading_/;
/** The subject of any message that has records. */
const ANY_RECORD = 'records';

/** What a message sets: its records by id, or else its kind and path. */
function subjectsOf(message: unknown, faultyIndex?: number): string[] {
  const entries = Object.entries(isObject(message) ? message : {});
  const [kind, body] = entries.find(([, value]) => isObject(value)) ?? [];
  const records = getOwn(body, 'components');
  if (!Array.isArray(records)) return [`${kind} ${JSON.stringify(getOwn(body, 'path') ?? '/')}`];
  // A faulty last record may be half written, even in its id.
  const isLastCut = records.length > 1 && faultyIndex === records.length - 1;
  const ids = (isLastCut ? records.slice(0, -1) : records)
    .map((record) => getOwn(record, 'id'))
    .filter((id) => typeof id === 'string')
    .filter((id) => !STAND_IN.test(id));
  return [ANY_RECORD, ...ids.map((id) => `#${id}`)];
}

/** Keeps faults back while an agent is still writing, and forgets each that it has put right. */
export class HeldFaults {
  #held: HeldFault[] = [];

  /** Without `source`, the fault showed while drawing, and any later records may mend it. */
  hold({message, reply}: SpelledReply, source?: unknown): void {
    if (!('error' in reply)) return;
    const {surfaceId, path} = reply.error;
    const [, recordIndex] = parsePath(path).keys;
    const subjects = source === undefined ? [ANY_RECORD] : subjectsOf(source, Number(recordIndex));
    this.#held.push({message, reply, surfaceId, awaited: new Set(subjects)});
    if (this.#held.length > MOST_HELD) this.#held.shift();
  }

  /** Notes a message that was applied without a fault. */
  forgive(message: unknown): void {
    if (!this.#held.length) return;
    const surfaceId = surfaceIdOf(message);
    const subjects = subjectsOf(message);
    for (const fault of this.#held) {
      if (fault.surfaceId !== surfaceId) continue;
      for (const subject of subjects) fault.awaited.delete(subject);
    }
    this.#held = this.#held.filter(({awaited}) => awaited.size > 0);
  }

  /** Hands over what is held, each fault once. */
  take(): SpelledReply[] {
    const distinct = new Map(this.#held.map((fault) => [JSON.stringify(fault.reply), fault]));
    this.clear();
    return [...distinct.values()];
  }

  clear(): void {
    this.#held = [];
  }
}
