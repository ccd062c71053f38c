import type {DataWrite} from '../../protocol/dialect.js';
import type {Limits} from '../../protocol/limits.js';
import type {SendOutcome} from '../../protocol/outcome.js';
import {equal, isContainer, type Value} from '../../util/json.js';
import {type Keys, overlap, valueAt} from '../../util/pointer.js';
import {type Scratch, share, withValue} from '../../util/write-json.js';
import type {Bookmark, Carriage} from './bookmark.js';
import {Bookmarks, LazyBookmark, type Moment} from './bookmarks.js';
import {checkWrite} from './check-write.js';
import {afterChange, entryAround, noTyping, overlay, putEntry, versionsOf} from './entries.js';
import {type Edit, type Entry, type Held, listsAround, type OpenTurn} from './entry.js';
import type {Forms} from './forms.js';
import {RecordFinder, type Versions} from './record-finder.js';
import {
  readSaved,
  restoreEntry,
  type SavedEdit,
  type SaveOptions,
  saveTyping,
} from './saved-edit.js';
import {
  afterWrite,
  takenFrom,
  withAnswersClosed,
  withTryEnded,
  withTryStarted,
  withTurnRenamed,
} from './turns.js';
import type {Change, WriteCause} from './typing-rules.js';
import {WithdrawnValues} from './withdrawn-values.js';
import {mayReach} from './write-reach.js';

/** Takes a change back. */
export type Undo = () => void;

const NO_CAUSE: WriteCause = {};

const holdsRows = ({value}: Entry): boolean => Array.isArray(value) && value.some(isContainer);

/**
 * A surface's data: the agent's values, with the person's entries over them. A value that has been
 * handed out never changes, and whatever a write leaves alone stays the same object.
 */
export class DataModel {
  /** The path of a field that is in IME composition. No write touches its entry. */
  composing: Keys | undefined;
  /** The person has sent something from this very model, and not only from one that it replaces. */
  hasCarried = false;
  readonly #limits: Limits;
  readonly #forms: Forms;
  readonly #withdrawn = new WithdrawnValues();
  #agentData: Value = {};
  #typing = noTyping();
  #bookmarks = new Bookmarks(() => this.#now());
  #cachedValue: Held | undefined;
  #cachedUntyped: Held | undefined;
  #cachedMoment: Moment | undefined;
  /** The containers that writes have copied since a value was last handed out. */
  #scratch: Scratch | undefined;

  constructor(limits: Limits, forms: Forms) {
    this.#limits = limits;
    this.#forms = forms;
  }

  get value(): Value {
    this.#scratch = undefined;
    if (!this.hasEdits) return this.#agentData;
    this.#cachedValue ??= {value: this.#overlay((entry) => entry)};
    return this.#cachedValue.value;
  }

  get hasEdits(): boolean {
    return this.#typing.shown.size > 0;
  }

  /** The data as it would be had nothing been typed. */
  get untyped(): Value {
    this.#cachedUntyped ??= {value: this.#overlay((entry) => (entry.isTyped ? undefined : entry))};
    return this.#cachedUntyped.value;
  }

  /** The data without the edits that have not been sent. */
  get withoutDrafts(): Value {
    return this.#overlay(({sent}) => sent);
  }

  /** An action has been raised whose answer will not name it, and has not come. */
  get awaitsAnswer(): boolean {
    return this.#typing.turns.some(
      ({takesNextWrite, state}) => takesNextWrite && state !== 'failed',
    );
  }

  /**
   * The data for a reader that keeps none of it and looks only at lists and objects. Unlike
   * `value`, this lets a run of writes copy each container only once.
   */
  peek(): Value {
    const editsContainer = this.#entries().some(({value}) => isContainer(value));
    return editsContainer ? this.value : this.#agentData;
  }

  /** The agent's data, for comparing with a later one. */
  get given(): Value {
    this.#scratch = undefined;
    return this.#agentData;
  }

  /** Whether the agent has given a value there, and taken it away again. */
  hasWithdrawn(keys: Keys): boolean {
    return this.#withdrawn.has(keys);
  }

  /** The agent's write; no value removes the key. It can be undone until the next write. */
  write(keys: Keys, given: Value, cause = NO_CAUSE): Undo {
    checkWrite(this.#agentData, keys, given, this.#limits);
    const restore = this.#checkpoint();
    const emptied = keys.length ? undefined : {};
    const replacement = given === undefined ? emptied : given;
    const previous = valueAt(this.#agentData, keys);
    const value = replacement === undefined ? undefined : share(previous, replacement);
    const applyRules = this.#prepareRules({keys, value}, cause);
    this.#withdrawn.note(keys, previous, value);
    const scratch: Scratch = {owned: this.#scratch?.owned ?? new WeakSet()};
    this.#scratch = scratch;
    this.#agentData = withValue(this.#agentData, keys, value, scratch);
    applyRules?.();
    if (!cause.isReplay) this.#typing = afterWrite(this.#typing);
    this.#clearCaches();
    return () => {
      scratch.undo?.();
      restore();
    };
  }

  /** The person's write. */
  edit(edit: Edit): Undo {
    const before = this.value;
    checkWrite(before, edit.keys, edit.value, this.#limits);
    const after = withValue(before, edit.keys, edit.value);
    const former = entryAround(this.#typing, edit.keys) ?? this.#newEntry(edit.keys);
    const {keys} = former;
    const isInside = keys.length < edit.keys.length;
    const isTyped = edit.isTyped || (isInside && former.isTyped);
    const entry = {...former, value: valueAt(after, keys), isTyped, raised: []};
    const undo = putEntry(this.#typing, entry, valueAt(before, keys));
    this.#clearCaches();
    this.#cachedValue = {value: after};
    return () => {
      undo();
      this.#clearCaches();
    };
  }

  /** Applies the typing rules after a change to what actions send. */
  review(): Undo {
    const restore = this.#checkpoint();
    if (!this.hasEdits && !this.#typing.away.length) return restore;
    this.#applyRules({cause: NO_CAUSE, before: this.#versions()}, this.#entries());
    return restore;
  }

  follow(keys: Keys): Bookmark {
    return this.#bookmarks.add(keys);
  }

  /** A try at sending has started. */
  carry(carriage: Carriage): void {
    const listOf = (keys: Keys): Keys | undefined =>
      listsAround(keys, this.#agentData, this.#forms).at(-1);
    const {id, resends} = carriage;
    if (resends !== undefined) this.#typing = withTurnRenamed(this.#typing, resends, id);
    this.hasCarried = true;
    const places = carriage.paths.map((keys) => this.follow(keys));
    this.#typing = withTryStarted(this.#typing, carriage, {places, listOf});
    this.#clearCaches();
    // They must know what was sent, to know their rows in an echo of it.
    this.#bookmarks.catchUp();
    for (const place of places) place.release();
  }

  /** That try has ended. Its values count as sent only if it was answered. */
  settle(id: string, outcome: SendOutcome): void {
    this.#typing = withTryEnded(this.#typing, id, outcome);
    if (outcome !== 'answered') this.review();
  }

  /** No later write is the answer to an action that has been answered by now. */
  closeAnswers(): void {
    this.#typing = withAnswersClosed(this.#typing);
  }

  saveEdits(options: SaveOptions): SavedEdit[] {
    return saveTyping(this.#typing, options);
  }

  /** The data is that of the snapshot that was saved with them. Throws if they are damaged. */
  restoreEdits(saved: readonly SavedEdit[]): void {
    const {entries, turns} = readSaved(saved);
    const data = this.value;
    for (const {keys, earlier} of entries) checkWrite(data, keys, earlier ?? null, this.#limits);
    for (const each of entries) {
      const {keys} = each;
      if (entryAround(this.#typing, keys)) continue;
      const entry = restoreEntry(each, valueAt(data, keys), this.#forms.companyOf(keys));
      putEntry(this.#typing, entry, entry.value);
      this.#agentData = withValue(this.#agentData, keys, entry.earlier);
    }
    this.#clearCaches();
    // Whoever opens this will never see an answer that was on its way.
    const failed = turns.map(({turnId, paths}): OpenTurn => {
      const places = paths.map((keys) => new LazyBookmark(this.#bookmarks, keys));
      return {id: turnId, places, takesNextWrite: false, state: 'failed'};
    });
    this.#typing = {...this.#typing, turns: failed};
  }

  /** Takes the entries of the model that this one replaces, as if the agent had replaced its root. */
  inherit(previous: DataModel, cause: WriteCause): void {
    const before = previous.#versions();
    this.composing = previous.composing;
    this.#typing = previous.#typing;
    this.#bookmarks = previous.#bookmarks;
    this.#bookmarks.now = () => this.#now();
    this.#applyRules({write: {keys: [], value: this.given}, cause, before}, this.#entries());
    const hasData = !equal(this.#agentData, {});
    if (hasData && !cause.isReplay) this.#typing = afterWrite(this.#typing);
  }

  #entries(): Entry[] {
    return [...this.#typing.shown.values()];
  }

  #newEntry(keys: Keys): Entry {
    const value = valueAt(this.given, keys);
    const awaitsFirstValue = value === undefined && !this.#withdrawn.has(keys);
    const company = this.#forms.companyOf(keys);
    const entry = {keys, value, isTyped: false, earlier: value, awaitsFirstValue, company};
    return {...entry, ...takenFrom(this.#typing.turns, keys, value), raised: []};
  }

  #versions(): Versions {
    return versionsOf(this.given, this.#typing);
  }

  /** Gives the step that applies the typing rules once a write is made, if it needs them. */
  #prepareRules(write: DataWrite, cause: WriteCause): (() => void) | undefined {
    const hasAway = this.#typing.away.length > 0;
    if (!this.hasEdits && !hasAway) return undefined;
    const reached = this.#entries().filter((entry) =>
      mayReach(entry, write, this.#agentData, this.#forms),
    );
    if (!reached.length && !hasAway) return undefined;
    if (reached.some(({keys}) => overlap(keys, write.keys))) {
      checkWrite(this.value, write.keys, write.value, this.#limits);
    }
    // Entries that are away remember the data that they knew.
    const before = reached.length ? this.#versions() : [];
    return () => this.#applyRules({write, cause, before}, reached);
  }

  #applyRules(known: Pick<Change, 'write' | 'cause' | 'before'>, reached: Entry[]): void {
    const {turns} = this.#typing;
    const {composing} = this;
    const change = {...known, after: this.#agentData, turns, forms: this.#forms};
    const result = afterChange(this.#typing, {change, reached: new Set(reached), composing});
    this.#typing = result.typing;
    this.composing = result.composing;
    this.#clearCaches();
  }

  /** A button may be in a row of a list that the person has made. */
  #now(): Moment {
    if (this.#cachedMoment) return this.#cachedMoment;
    const rows = this.#overlay((entry) => (holdsRows(entry) ? entry : undefined));
    const versions = versionsOf(rows, this.#typing);
    this.#cachedMoment = {versions, finder: new RecordFinder(rows, this.#forms)};
    return this.#cachedMoment;
  }

  #overlay(pick: (entry: Entry) => Held | undefined): Value {
    return overlay(this.given, this.#typing, pick);
  }

  #checkpoint(): Undo {
    const agentData = this.#agentData;
    const typing = this.#typing;
    const {composing} = this;
    return () => {
      this.#agentData = agentData;
      this.#typing = typing;
      this.composing = composing;
      this.#clearCaches();
    };
  }

  #clearCaches(): void {
    this.#cachedValue = undefined;
    this.#cachedUntyped = undefined;
    this.#cachedMoment = undefined;
  }
}
