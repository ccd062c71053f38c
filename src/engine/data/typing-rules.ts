// What the agent's writes do to the person's entries. docs/typing.md has the same rules in words.
import type {DataWrite} from '../../protocol/dialect.js';
import {equal, type Value} from '../../util/json.js';
import {type Keys, startsWith, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {type Entry, isSent, listsAround, type OpenTurn, type Raised} from './entry.js';
import type {Company, Forms} from './forms.js';
import {hasOtherId, hasOtherLiteral} from './other-record.js';
import {
  type Found,
  givenIn,
  type Missing,
  RecordFinder,
  type Sighting,
  type Versions,
} from './record-finder.js';

/** Why the agent writes. */
export interface WriteCause {
  /** The message id of the turn that it answers. */
  readonly answers?: string;
  /** It may only say again what was said before a reconnect. */
  readonly isReplay?: boolean;
  /** It is a replay for sure, since the very same message came before. */
  readonly isRepeat?: boolean;
  /** The same object for all messages that the page passes in together. */
  readonly batch?: object;
}

/** One change to a surface. Without a write, only its records or its turns have changed. */
export interface Change {
  readonly write?: DataWrite;
  readonly cause: WriteCause;
  readonly before: Versions;
  readonly after: Value;
  readonly turns: readonly OpenTurn[];
  readonly forms: Forms;
}

/** What becomes of an entry. One that is dropped has none. */
export interface Fate {
  readonly entry: Entry;
  readonly isShown: boolean;
}

/** An entry whose record has been found. */
interface Case {
  readonly entry: Entry;
  /** Where it was, and where its record is now. */
  readonly from: Sighting;
  readonly keys: Keys;
  readonly wasShown: boolean;
}

export class TypingRules {
  readonly #change: Change;
  readonly #finder: RecordFinder;

  constructor(change: Change) {
    this.#change = change;
    this.#finder = new RecordFinder(change.after, change.forms);
  }

  forShown(entry: Entry, {isComposing}: {isComposing: boolean}): Fate | undefined {
    const {write, before} = this.#change;
    if (write && write.keys.length > entry.keys.length && startsWith(write.keys, entry.keys)) {
      return {entry: this.#withInnerWrite(entry, write), isShown: true};
    }
    const from = {versions: before, keys: entry.keys};
    const found = this.#findShown(entry, from);
    const moved = this.#follow(entry, from, found);
    if (typeof moved === 'string') return this.#whenMissing(entry, from, moved);
    if (isComposing) return this.#keep(moved);
    return this.#whenFound(moved, {entry, from, keys: moved.keys, wasShown: true});
  }

  forAway(entry: Entry): Fate | undefined {
    const {home: from, yieldedTo} = entry;
    const staysAway = {entry, isShown: false};
    const isOtherAnswer = yieldedTo !== undefined && yieldedTo !== this.#answerKey(entry);
    if (!from || isOtherAnswer) return staysAway;
    const moved = this.#follow(entry, from, this.#finder.find(undefined, from));
    if (typeof moved === 'string') return this.#whenMissing(entry, from, moved);
    return this.#whenFound(moved, {entry, from, keys: moved.keys, wasShown: false});
  }

  /** A field's own value does not say which record it belongs to. */
  #findShown(entry: Entry, from: Sighting): Found | Missing {
    if (this.#isDirect(entry.keys)) return entry;
    const found = this.#finder.find(from, entry.home);
    return typeof found === 'string' && this.#finder.standsWithOtherValue(from) ? entry : found;
  }

  /** The entry at its new place, unless what is sent with it says that the record is another. */
  #follow(entry: Entry, from: Sighting, found: Found | Missing): Entry | Missing {
    if (typeof found === 'string') return found;
    const {keys, home} = found;
    const company = this.#companyAt(keys, entry);
    if (hasOtherLiteral(entry.company.literals, company.literals)) return 'absent';
    const {after, forms} = this.#change;
    if (hasOtherId(entry, company, {versions: from.versions, after, forms})) return 'absent';
    return {...entry, keys, home, company, yieldedTo: undefined};
  }

  /** What was known stays while the buttons are missing, as they are in a rebuilt surface. */
  #companyAt(keys: Keys, entry: Entry): Company {
    const {literals, companions} = this.#change.forms.companyOf(keys);
    if (!companions.length && equal(keys, entry.keys)) return entry.company;
    return {literals: new Map([...entry.company.literals, ...literals]), companions};
  }

  #whenMissing(entry: Entry, from: Sighting, missing: Missing): Fate | undefined {
    const {cause, write} = this.#change;
    if (cause.isReplay || !write) return this.#putAway(entry, from);
    if (missing === 'gone' || isSent(entry)) return undefined;
    const isAnswered = this.#answersTo(entry).some(({isAbout}) => isAbout);
    return isAnswered ? this.#giveWay(entry, from) : this.#putAway(entry, from);
  }

  #whenFound(moved: Entry, found: Case): Fate | undefined {
    const {entry, from, keys, wasShown} = found;
    const given = valueAt(this.#change.after, keys);
    const isUnchanged = equal(entry.earlier, given);
    // Null at a field's own path clears it, as a removal does.
    const isCleared = given === undefined || (given === null && this.#isDirect(keys));
    const isFirstValue = entry.awaitsFirstValue && !isCleared;
    const isNoNews = isFirstValue || this.#isEcho(entry, given);
    if (this.#change.cause.isReplay) {
      return this.#whenReplayed(moved, found, {isNews: !isUnchanged && !isNoNews});
    }

    const answers = this.#answersTo(entry);
    const isBeside = answers.length > 0 && !answers.some(({isAbout}) => isAbout);
    const isSpared = isBeside && this.#hasListChanged(found);
    const raised = entry.raised.filter((each) => !isSpared || !answers.includes(each));
    if (!this.#covers(keys) && entry.yieldedTo === undefined) {
      const stands = wasShown && equal(keys, entry.keys);
      if (stands) return {entry: {...moved, raised}, isShown: true};
      return isUnchanged || isNoNews ? this.#keep({...moved, raised}) : this.#putAway(entry, from);
    }

    if (isSent(entry)) return undefined;
    if (answers.length > 0 && !isSpared) return this.#giveWay(entry, from);
    const isDirect = wasShown && this.#isDirect(keys);
    const isRepeated = isUnchanged && !isDirect;
    if (isNoNews || isRepeated) return this.#keep({...moved, raised, sent: undefined});
    // A stream that starts over leaves a field out for a while.
    return given === undefined && !isDirect ? this.#putAway(entry, from) : undefined;
  }

  #whenReplayed(moved: Entry, found: Case, {isNews}: {isNews: boolean}): Fate | undefined {
    const {entry, from, keys, wasShown} = found;
    const {cause, after} = this.#change;
    if (!isNews) return this.#keep(moved);
    const isWritten = this.#covers(keys);
    if (cause.isRepeat || (wasShown && !isWritten)) return {entry: moved, isShown: true};
    return isWritten && valueAt(after, keys) !== undefined ? undefined : this.#putAway(entry, from);
  }

  /** The entry stays, over the value that the agent's data has now. */
  #keep(entry: Entry): Fate {
    const earlier = valueAt(this.#change.after, entry.keys);
    const awaitsFirstValue = entry.awaitsFirstValue && earlier === undefined;
    return {entry: {...entry, earlier, awaitsFirstValue}, isShown: true};
  }

  #putAway(entry: Entry, from: Sighting): Fate {
    return {entry: {...entry, home: entry.home ?? from}, isShown: false};
  }

  #giveWay(entry: Entry, from: Sighting): Fate | undefined {
    const yieldedTo = this.#answerKey(entry);
    return yieldedTo === undefined ? undefined : this.#putAway({...entry, yieldedTo}, from);
  }

  #covers(keys: Keys): boolean {
    const {write} = this.#change;
    return write !== undefined && startsWith(keys, write.keys);
  }

  #isDirect(keys: Keys): boolean {
    return equal(this.#change.write?.keys, keys);
  }

  /** Whether this write is, or is taken for, the answer to a turn. */
  #isAnswerTo(id: string | undefined): boolean {
    const {write, cause, turns} = this.#change;
    if (!write || cause.isReplay) return false;
    if (id === undefined || id === cause.answers) return true;
    return turns.some((turn) => turn.id === id && turn.takesNextWrite && turn.state === 'underWay');
  }

  #answersTo({raised}: Entry): Raised[] {
    return raised.filter(({id}) => this.#isAnswerTo(id));
  }

  /** What the writes of one answer have in common. */
  #answerKey(entry: Entry): string | object | undefined {
    const [answered] = this.#answersTo(entry);
    return answered && (answered.id ?? this.#change.cause.batch);
  }

  /** Whether the agent only gives back a value that the person has sent from here. */
  #isEcho({sent, carried, earlier}: Entry, given: Value): boolean {
    if (sent && equal(sent.value, given)) return true;
    const echoed = carried.filter(({value}) => equal(value, given));
    // Outside the answer, the agent's own earlier value is no echo.
    return echoed.some(({id}) => !equal(earlier, given) || this.#isAnswerTo(id));
  }

  /** Whether anything but the entry's own value has changed in the list that it is in. */
  #hasListChanged({from, keys}: Case): boolean {
    const {after, forms} = this.#change;
    const before = givenIn(from.versions);
    const list = listsAround(from.keys, before, forms).at(-1);
    if (!list) return false;
    const inner = keys.slice(list.length);
    const listAfter = valueAt(after, keys.slice(0, list.length));
    const withEarlier = withValue(listAfter, inner, valueAt(before, from.keys));
    return !equal(valueAt(before, list), withEarlier);
  }

  /** The entry after the agent has written inside the list or object that it holds. */
  #withInnerWrite(entry: Entry, write: DataWrite): Entry {
    const {cause, before} = this.#change;
    const isUnchanged = equal(valueAt(givenIn(before), write.keys), write.value);
    if (cause.isRepeat || (cause.isReplay && isUnchanged)) return entry;
    const value = withValue(entry.value, write.keys.slice(entry.keys.length), write.value);
    return this.#keep({...entry, value, sent: isSent(entry) ? {value} : undefined}).entry;
  }
}
