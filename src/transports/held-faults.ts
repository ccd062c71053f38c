import {surfaceIdOf} from '../protocol/envelope.js';
import {getOwn, isObject, type JsonObject} from '../util/json.js';
import type {Reply} from '../protocol/messages.js';

/** An error for the agent, spelled and not. */
export interface Report {
  readonly message: JsonObject;
  readonly reply: Reply;
}

const MOST_HELD = 20;
/** The official Python agent makes up such records for children that it has not written yet, and never sends them again. */
const STAND_IN = /^loading_/;
/** The subject of any message that has records. */
const ANY_RECORD = 'records';

/** What a message sets: its records by id, or else its kind and path. */
function subjectsOf(message: unknown, withoutIndex = -1): string[] {
  const [kind, body] =
    Object.entries(isObject(message) ? message : {}).find(([, value]) => isObject(value)) ?? [];
  const records = getOwn(body, 'components');
  if (!Array.isArray(records)) return [`${kind} ${JSON.stringify(getOwn(body, 'path') ?? '/')}`];
  // The last record may be half written, even in its id.
  const whole =
    withoutIndex > 0 && withoutIndex === records.length - 1 ? records.slice(0, -1) : records;
  const ids = whole
    .map((record) => getOwn(record, 'id'))
    .filter((id) => typeof id === 'string' && !STAND_IN.test(id));
  return [ANY_RECORD, ...ids.map((id) => `#${id as string}`)];
}

/** Keeps faults back while an agent is still writing, and forgets each one whose message it has since sent again, put right. */
export class HeldFaults {
  #held: (Report & {surfaceId: string; missing: Set<string>})[] = [];

  /** Without `source`, the fault showed while drawing, and any later records may have mended it. */
  hold(report: Report, source?: unknown): void {
    if (!('error' in report.reply)) return;
    const {surfaceId, path} = report.reply.error;
    const missing = new Set(
      source === undefined ? [ANY_RECORD] : subjectsOf(source, Number(path.split('/')[2])),
    );
    if (this.#held.push({...report, surfaceId, missing}) > MOST_HELD) this.#held.shift();
  }

  /** Notes a message that was applied without a fault. */
  forgive(message: unknown): void {
    if (!this.#held.length) return;
    const [surfaceId, subjects] = [surfaceIdOf(message), subjectsOf(message)];
    this.#held = this.#held.filter((fault) => {
      if (fault.surfaceId === surfaceId)
        for (const subject of subjects) fault.missing.delete(subject);
      return fault.missing.size;
    });
  }

  /** Hands over what is held, each fault once. */
  take(): Report[] {
    return [
      ...new Map(
        this.#held.splice(0).map((report) => [JSON.stringify(report.reply), report]),
      ).values(),
    ];
  }
}
