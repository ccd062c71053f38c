import {getOwn, type JsonObject} from '../util/json.js';
import {parsePath, toPointer, valueAt} from '../util/pointer.js';
import {toText} from '../util/coerce.js';
import type {Objection} from './answer.js';
import {
  type CompiledSurface,
  compileSurface,
  type SurfaceSource,
} from './compile/compile-surface.js';
import type {EarlierSurface} from './compile/finisher.js';
import {placeOf} from './compile/records.js';
import type {Target} from './compile/target.js';
import type {Results} from './data/results.js';
import {type Client, contentOf, stateOf} from './stream/client.js';
import {withActionsHeld} from './stream/hold-actions.js';
import {deletion, messagesBetween, type SurfaceState} from './stream/surface-messages.js';
import type {Place, Remark, Statement} from './syntax/nodes.js';

export interface ScriptOptions {
  readonly surfaceId: string;
  readonly target: Target;
  readonly results: Results;
  readonly client: Client;
  readonly at: Place;
  /** Undefined for a new surface. */
  readonly earlier: EarlierSurface | undefined;
  /** The version of the surface that it takes the place of. */
  readonly replaces: string | undefined;
}

const NOTHING: EarlierSurface = {plans: new Map(), data: {}};

/** The name or the path that a statement is for. */
function keyOf({target}: Statement): string | undefined {
  return target?.kind === 'path' ? toPointer(target.path.keys) : target?.name;
}

/** The statements of an answer about one surface, and what the client has had of them. */
export class SurfaceScript {
  /** The statement that is being written. */
  unfinished: Statement | undefined;
  /** A block may still add to it. */
  isOpen = true;
  /** There may be more to show. */
  hasNews = true;
  #statements: Statement[] = [];
  #isCorrected = false;
  #compiled: CompiledSurface | undefined;
  /** What the client has. Undefined until the surface is created. */
  #shown: SurfaceState | undefined;
  readonly #options: ScriptOptions;
  readonly #memory: SurfaceSource['memory'] = {plans: new Map(), projections: new Map()};

  constructor(options: ScriptOptions) {
    this.#options = options;
    this.#shown = options.earlier && stateOf(options.earlier);
  }

  get surfaceId(): string {
    return this.#options.surfaceId;
  }

  /** A surface that the person already has stays as it is until its replacement is whole. */
  get showsDrafts(): boolean {
    const {earlier, replaces} = this.#options;
    return !earlier && !replaces;
  }

  get faults(): readonly Remark[] {
    return this.#compiled?.faults ?? [];
  }

  get slips(): readonly Remark[] {
    return this.#compiled?.slips ?? [];
  }

  /** The finished surface, without the steps in between. */
  get messages(): JsonObject[] {
    const {earlier} = this.#options;
    const finished = this.#finished();
    return finished ? this.#messagesBetween(earlier && stateOf(earlier), finished) : [];
  }

  get statements(): readonly Statement[] {
    return this.#statements;
  }

  get source(): string {
    return this.#statements.map(({at}) => at.statement.source).join('\n');
  }

  add(statement: Statement): void {
    this.#statements.push(statement);
    this.unfinished = undefined;
    this.hasNews = true;
  }

  has(statement: Statement): boolean {
    return this.#statements.some((own) => keyOf(own) === keyOf(statement));
  }

  /** A correction replaces by name or path. What has neither, or may not be written, is dropped. */
  correct(corrections: readonly Statement[]): void {
    const byKey = new Map(corrections.map((statement) => [keyOf(statement), statement]));
    const isDropped = (statement: Statement): boolean =>
      keyOf(statement) === undefined
        ? this.faults.some(({at}) => at.statement === statement.at.statement)
        : this.#compiled?.refused.has(statement.value) === true;
    const kept = this.#statements.flatMap((statement) => {
      const key = keyOf(statement);
      const replacement = key === undefined ? undefined : byKey.get(key);
      return replacement ?? (isDropped(statement) ? [] : statement);
    });
    const added = corrections.filter((each) => byKey.get(keyOf(each)) === each);
    this.#statements = [...new Set([...kept, ...added])];
    this.#isCorrected = true;
    this.hasNews = true;
  }

  /** Gives what that has cost. */
  compile(): number {
    const {target, results, at, earlier = NOTHING} = this.#options;
    const {unfinished} = this;
    this.hasNews = false;
    this.#compiled = compileSurface({
      target,
      results,
      at,
      earlier,
      statements: unfinished ? [...this.#statements, unfinished] : this.#statements,
      isComplete: !this.isOpen,
      isCorrected: this.#isCorrected,
      memory: this.#memory,
    });
    return this.#compiled.steps + (unfinished?.size ?? 0);
  }

  /** Brings the client up to the last pass, with no action that can be raised. */
  sendDraft(): JsonObject[] {
    if (!this.showsDrafts || !this.#compiled?.records.size) return [];
    const records = new Map<string, JsonObject>();
    for (const [id, compiled] of this.#compiled.records) {
      const held = withActionsHeld(compiled, this.#options.target);
      if (!held) return [];
      records.set(id, held);
    }
    return this.#send({records, data: this.#compiled.data});
  }

  sendFinished(): JsonObject[] {
    const finished = this.#finished();
    return finished ? this.#send(finished) : [];
  }

  /** The statement that an objection to one of its messages is about. */
  placeOf({path = ''}: Objection, message: JsonObject | undefined): Place {
    const [list, index, prop] = parsePath(path).keys;
    const id = valueAt(getOwn(message, 'updateComponents'), [list, index, 'id']);
    const origin = this.#compiled?.origins.get(toText(id ?? 'root'));
    return origin ? placeOf(origin, prop) : this.#options.at;
  }

  #finished(): SurfaceState | undefined {
    if (!this.#compiled?.records.size || this.faults.length) return undefined;
    const {records, data} = this.#compiled;
    return {records: new Map([...records].map(([id, {record}]) => [id, record])), data};
  }

  #messagesBetween(before: SurfaceState | undefined, after: SurfaceState): JsonObject[] {
    const {surfaceId, target, replaces} = this.#options;
    const deletions = replaces && !before ? [deletion(surfaceId, replaces)] : [];
    return [...deletions, ...messagesBetween(before, after, surfaceId, target)];
  }

  /** No message removes a record, and another renderer may refuse one that nothing leads to. */
  #mustStartOver({records}: SurfaceState): boolean {
    const {earlier, target} = this.#options;
    if (earlier || target.isForOurRenderer) return false;
    return [...(this.#shown?.records.keys() ?? [])].some((id) => !records.has(id));
  }

  #send(state: SurfaceState): JsonObject[] {
    const {client, surfaceId, target} = this.#options;
    const startsOver = this.#mustStartOver(state);
    const messages = startsOver
      ? [
          deletion(surfaceId, target.version),
          ...messagesBetween(undefined, state, surfaceId, target),
        ]
      : this.#messagesBetween(this.#shown, state);
    if (startsOver) this.#shown = undefined;
    const taken = client.take(messages);
    const surface = client.surfaces.get(surfaceId);
    if (taken.length === messages.length) {
      // A client never forgets a record.
      const records = new Map([...(this.#shown?.records ?? []), ...state.records]);
      this.#shown = {records, data: state.data};
    } else if (taken.length) {
      this.#shown = surface && stateOf(contentOf(surface));
    }
    return taken;
  }
}
