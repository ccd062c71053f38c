import type {Catalog} from '../catalog/catalog.js';
import {hintForCatalog} from '../catalog/unknown-name.js';
import type {Dialect} from '../protocol/dialect.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {
  type A2uiError,
  Fault,
  invalid,
  quote,
  toError,
  typeOf,
  withArticle,
} from '../protocol/errors.js';
import {refuse} from '../protocol/fields.js';
import {readInput, roundedIntegerIn} from '../protocol/framing/read-input.js';
import type {Limits} from '../protocol/limits.js';
import type {Input, Reply} from '../protocol/messages.js';
import type {OnRepair} from '../protocol/slips.js';
import {dialectV09} from '../protocol/v0-9/dialect.js';
import {clone, isObject, type JsonObject} from '../util/json.js';
import type {Agent, Channel, FaultCause} from './channel.js';
import type {WriteCause} from './data/typing-rules.js';
import {Departures} from './departures.js';
import {Fallbacks} from './fallbacks.js';
import {InputActivity} from './input-activity.js';
import {type EngineOptions, type EngineSettings, readOptions} from './options.js';
import {SentSecrets} from './sent-secrets.js';
import {snapshotOf} from './snapshot.js';
import type {CoreListener, Surface, SurfaceOwner} from './surface.js';
import {Transaction, type TransactionOptions} from './transaction.js';
import {findVersion, type Version} from './versions/version.js';

/** What became of one message. */
export interface Outcome {
  readonly errors: A2uiError[];
  /** Nothing of it was applied. In lenient mode a message can have errors and still be applied. */
  readonly isRejected: boolean;
  /** The slips that lenient mode has repaired, in the message itself too. */
  readonly repairs: A2uiError[];
}

/** Input that is nothing but faults must not flood the page with events. */
const MOST_ERRORS = 500;
const TOO_MANY_ERRORS = `This input has more than ${MOST_ERRORS} faults; the others are not reported.`;
const TOO_MANY_REPAIRS = `This message has had more than ${MOST_ERRORS} repairs; the others are not reported.`;

const NO_CAUSE: WriteCause = {};

/** Gives a function that says whether a surface's data or records have changed since. */
function watchForChange(surface: Surface | undefined): () => boolean {
  const data = surface?.data.given;
  const revision = surface?.records.revision;
  return () => surface?.data.given !== data || surface?.records.revision !== revision;
}

/** The surfaces behind an `Engine`, and all that elements, transports and the kit do with them. */
export class EngineCore implements SurfaceOwner {
  settings: EngineSettings;
  /** The versions of the protocol that it reads. */
  readonly versions: readonly Version[];
  readonly fallbacks: Fallbacks;
  readonly activity = new InputActivity();
  readonly sentSecrets = new SentSecrets();
  /** An element keeps this in step with its attribute, on the engine that it made for itself. */
  isLenient: boolean;
  /** Without this, lenient mode takes a slip for the fault that it is to a strict client. */
  makesRepairs = true;
  readonly #surfaces = new Map<string, Surface>();
  readonly #departures: Departures;
  readonly #listeners = new Set<CoreListener>();

  constructor(options: EngineOptions, versions: readonly Version[]) {
    this.settings = readOptions(options);
    this.versions = versions;
    this.fallbacks = new Fallbacks(this.limits.surfaces);
    this.#departures = new Departures(this.limits.surfaces);
    this.isLenient = options.lenient ?? false;
  }

  get surfaces(): ReadonlyMap<string, Surface> {
    return this.#surfaces;
  }

  get limits(): Limits {
    return this.settings.limits;
  }

  /** An element follows at its next update. Throws if there is no such zone. */
  setTimeZone(timeZone: string): void {
    this.settings = {...this.settings, timeZone: readOptions({timeZone}).timeZone};
  }

  subscribe(listener: CoreListener): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
    };
  }

  isLenientFor(channel: Channel | undefined): boolean {
    return this.isLenient || channel?.isLenient === true;
  }

  /** Applies each message in turn, and reports its faults. */
  process(input: Input, channel?: Channel): A2uiError[] {
    const reported: A2uiError[] = [];
    const cause = {batch: reported};
    for (const message of readInput(input, this.limits)) {
      const {errors, isRejected} = this.apply(message, channel, cause);
      if (isRejected) this.markFailed(surfaceIdOf(message));
      for (const found of errors) {
        if (reported.length > MOST_ERRORS) break;
        const error = reported.length < MOST_ERRORS ? found : {...found, message: TOO_MANY_ERRORS};
        reported.push(error);
        this.report(error, {channel, message}, channel?.agent);
      }
    }
    return reported;
  }

  /**
   * Applies one parsed message, which it may keep and change, or takes the `Fault` that stands for
   * one. It tells no one of the faults: that is left to the caller.
   */
  apply(message: unknown, channel?: Channel, cause: WriteCause = NO_CAUSE): Outcome {
    const surfaceId = surfaceIdOf(message);
    const errors: A2uiError[] = [];
    const note = (fault: unknown): void => {
      errors.push(toError(fault, surfaceId, 'VALIDATION_FAILED'));
    };
    const repairs = new Map<A2uiError, (() => boolean) | undefined>();
    const noteRepair: OnRepair = (path, words, stillStands) => {
      if (repairs.size > MOST_ERRORS) return;
      const said = repairs.size < MOST_ERRORS ? words : TOO_MANY_REPAIRS;
      repairs.set({code: 'REPAIRED', surfaceId, path, message: said}, stillStands);
    };
    try {
      const before = this.#surfaces.get(surfaceId);
      const hasChanged = cause.isReplay ? watchForChange(before) : undefined;
      const tolerate = this.isLenientFor(channel) ? note : refuse;
      const onRepair = tolerate === note && this.makesRepairs ? noteRepair : undefined;
      const followUps = [...this.#listeners].map((each) => each.willApply?.(surfaceId, cause));
      this.#transact(message, {surfaceId, channel, tolerate, onRepair, cause});
      const after = this.#surfaces.get(surfaceId);
      if (before && !after) this.#departures.noteDeleted(before, cause);
      if (after && !before) this.#departures.noteCreated(after, cause);
      const isNews = !cause.isReplay || (!cause.isRepeat && hasChanged?.());
      if (isNews) after?.submissions.noteUpdate();
      for (const followUp of followUps) followUp?.();
      this.#reportRounding(message, surfaceId, channel);
      for (const [repair, stillStands] of repairs) this.#tellRepair(repair, channel, stillStands);
      this.activity.listener?.onMessage(surfaceId, false);
      return {errors, isRejected: false, repairs: [...repairs.keys()]};
    } catch (fault) {
      note(fault);
      this.activity.listener?.onMessage(surfaceId, true);
      return {errors, isRejected: true, repairs: []};
    }
  }

  report(error: A2uiError, cause: FaultCause = {}, agent?: Agent): void {
    for (const listener of [...this.#listeners]) listener.onError?.({...error}, cause.channel);
    agent?.report?.(this.#spellError(error, cause.message, agent), {error}, cause);
  }

  /** Tells the listeners of something that is probably a mistake. No agent hears of it. */
  warn(warning: A2uiError, channel: Channel | undefined): void {
    for (const listener of [...this.#listeners]) listener.onWarning?.({...warning}, channel);
  }

  /** Notes that input for this id has failed, so that a fallback shows if nothing else does. */
  markFailed(surfaceId: string): void {
    this.fallbacks.note(surfaceId, this.#surfaces.get(surfaceId));
    this.#surfacesChanged();
  }

  /** Deletes the surfaces that one channel created, and returns them. */
  deleteFrom(channel: Channel): Surface[] {
    const deleted = [...this.#surfaces.values()].filter((surface) => surface.channel === channel);
    for (const {id} of deleted) this.#surfaces.delete(id);
    this.fallbacks.forgetAbsent();
    this.#surfacesChanged();
    return deleted;
  }

  /** Like `deleteFrom`, for a channel that is about to replay. Its surfaces will keep their drafts. */
  deleteForReplay(channel: Channel): void {
    for (const surface of this.deleteFrom(channel)) {
      this.#departures.noteDeleted(surface, {isReplay: true});
    }
  }

  snapshot(options = {drafts: false}): JsonObject[] {
    return [...this.#surfaces.values()].flatMap((surface) =>
      snapshotOf(surface, {...options, standsAlone: true}),
    );
  }

  setSurface(surfaceId: string, surface: Surface | undefined): void {
    if (surface) this.#surfaces.set(surfaceId, surface);
    else this.#surfaces.delete(surfaceId);
    this.fallbacks.forget(surfaceId, surface);
    this.#surfacesChanged();
  }

  findCatalog(id: string, dialect: Dialect, path: string): Catalog {
    const {catalogs} = this.settings;
    const catalog = catalogs.find((candidate) => dialect.catalogIds(candidate).includes(id));
    if (catalog) return catalog;
    const known = catalogs.flatMap((candidate) => dialect.catalogIds(candidate).slice(0, 1));
    const hint = hintForCatalog(id, dialect === dialectV09, known);
    throw invalid(path, `The catalog ${quote(id)} is not registered for this version${hint}`);
  }

  async send(message: JsonObject, reply: Reply, agent: Agent | undefined): Promise<void> {
    if (agent) return agent.send(message, reply);
    for (const listener of [...this.#listeners]) listener.onMessage?.(clone(message));
  }

  /** One that the rest of a stream may make needless waits for its end. */
  #tellRepair(repair: A2uiError, channel: Channel | undefined, stillStands?: () => boolean): void {
    if (!stillStands) return this.warn(repair, channel);
    this.activity.afterStreams(() => {
      if (stillStands()) this.warn(repair, channel);
    });
  }

  /** Only the page can mend this, so the message stands and its agent is not told. */
  #reportRounding(message: unknown, surfaceId: string, channel: Channel | undefined): void {
    const rounded = roundedIntegerIn(message);
    if (rounded === undefined) return;
    const advice = 'Send it as a string, or pass the JSON on as text.';
    const problem = `${rounded} is beyond 2^53, and may have lost digits before it got here.`;
    const error = {surfaceId, path: '', message: `${problem} ${advice}`};
    this.report({code: 'INEXACT_NUMBER', ...error}, {channel});
  }

  #surfacesChanged(): void {
    for (const listener of this.#listeners) listener.onSurfaces?.();
  }

  #transact(message: unknown, options: Omit<TransactionOptions, 'owner' | 'dialect'>): void {
    if (message instanceof Fault) throw message;
    if (!isObject(message)) {
      throw invalid('', `A message must be an object, not ${withArticle(typeOf(message))}.`);
    }
    const version = findVersion(this.versions, message);
    const {dialect} = version;
    const {surfaceId, channel, tolerate, onRepair, cause} = options;
    const transaction = new Transaction({
      owner: this,
      surfaceId,
      dialect,
      channel,
      tolerate,
      onRepair,
      cause,
    });
    try {
      version.apply(message, transaction);
    } catch (fault) {
      transaction.rollBack();
      throw fault;
    }
  }

  /** Spells an error in the version of the agent's own surface, or else of the message at fault. */
  #spellError(error: A2uiError, faulty: unknown, agent: Agent): JsonObject {
    const surface = this.#surfaces.get(error.surfaceId);
    if (surface?.agent === agent) return surface.spell({error});
    const message = isObject(faulty) ? faulty : {};
    const dialect = this.versions.find((each) => each.dialect.claims(message))?.dialect;
    const {versions, writeReply} = dialect ?? dialectV09;
    const named = versions.find((version) => version === message.version);
    return writeReply({error}, named ?? versions[versions.length - 1]);
  }
}
