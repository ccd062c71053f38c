import type {Limits} from '../../protocol/limits.js';
import {equal, isContainer, type Value} from '../../util/json.js';
import {type Keys, overlap, startsWith, toPointer, valueAt} from '../../util/pointer.js';
import {type Scratch, share, withValue} from '../../util/write-json.js';
import type {SendOutcome} from '../../protocol/outcome.js';
import type {Bookmark, Carriage} from './bookmark.js';
import {checkWrite} from './check-write.js';
import {EditFollower} from './follow-edit.js';
import type {SavedEdit, SaveOptions} from './saved-edit.js';

/** Takes a change back. */
export type Undo = () => void;

/** A value that may itself be undefined. */
interface Held {
  readonly value: Value;
}

/** What the person put at one path. */
export interface Edit {
  readonly keys: Keys;
  readonly value: Value;
  /** It is the person's own text, and not a choice among what the agent offered. */
  readonly isTyped: boolean;
  /** The last value from here that the agent was sent, if any. */
  readonly sent?: Held;
}

const isSent = ({sent, value}: Edit): boolean => sent !== undefined && sent.value === value;

/** The edit after the agent has written inside the list or object that it holds. */
function withInnerWrite(edit: Edit, keys: Keys, written: Value): Edit {
  const value = withValue(edit.value, keys.slice(edit.keys.length), written);
  return {...edit, value, sent: isSent(edit) ? {value} : undefined};
}

/**
 * A surface's data: the agent's values, with the person's edits over them. A value that has been
 * handed out never changes, and whatever a write leaves alone stays the same object.
 */
export class DataModel {
  /** The path of a field that is in IME composition. No write touches its edit. */
  composing: Keys | undefined;
  readonly #limits: Limits;
  #agentData: Value = {};
  #bookmarks = new Set<{keys: Keys | undefined}>();
  /** By message id, the edits that each turn under way or failed carries. */
  #carried = new Map<string, Edit[]>();
  /** By pointer, oldest first. The agent's writes replace the map, so that they can be undone. */
  #edits = new Map<string, Edit>();
  #cachedValue: Held | undefined;
  #cachedUntyped: Held | undefined;
  /** The containers that writes have copied since a value was last handed out. */
  #scratch: Scratch | undefined;
  /**
   * A rebuilt surface inherits its edits before its own data has arrived. Until then this holds
   * the data that they were made on, so that each can follow its row into the new data.
   */
  #dataBeforeRebuild: Value;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get value(): Value {
    this.#scratch = undefined;
    if (!this.hasEdits) return this.#agentData;
    this.#cachedValue ??= {value: this.#overlay((edit) => edit)};
    return this.#cachedValue.value;
  }

  get hasEdits(): boolean {
    return this.#edits.size > 0;
  }

  /** The data as it would be had nothing been typed. */
  get untyped(): Value {
    this.#cachedUntyped ??= {value: this.#overlay((edit) => (edit.isTyped ? undefined : edit))};
    return this.#cachedUntyped.value;
  }

  /** The data without the edits that have not been sent. */
  get withoutDrafts(): Value {
    return this.#overlay(({sent}) => sent);
  }

  /**
   * The data for a reader that keeps none of it and looks only at lists and objects. Unlike
   * `value`, this lets a run of writes copy each container only once.
   */
  peek(): Value {
    const editsContainer = [...this.#edits.values()].some(({value}) => isContainer(value));
    return editsContainer ? this.value : this.#agentData;
  }

  /** The agent's write; no value removes the key. It can be undone until the next write. */
  write(keys: Keys, given: Value): Undo {
    checkWrite(this.#agentData, keys, given, this.#limits);
    const restore = this.#checkpoint();
    const emptied = keys.length ? undefined : {};
    const replacement = given === undefined ? emptied : given;
    const value =
      replacement === undefined ? undefined : share(valueAt(this.#agentData, keys), replacement);
    const isFollowed = this.#bookmarks.size > 0;
    if (isFollowed || [...this.#edits.values()].some((edit) => overlap(edit.keys, keys))) {
      this.#writeOverEdits(keys, value);
      return restore;
    }
    const scratch: Scratch = {owned: this.#scratch?.owned ?? new WeakSet()};
    this.#scratch = scratch;
    this.#agentData = withValue(this.#agentData, keys, value, scratch);
    this.#clearCaches();
    return () => {
      scratch.undo?.();
      restore();
    };
  }

  /** The person's write. */
  edit({keys, value, isTyped}: Edit): Undo {
    const before = this.value;
    checkWrite(before, keys, value, this.#limits);
    const pointer = toPointer(keys);
    const sent = this.#edits.get(pointer)?.sent;
    const replaced = this.#editsAtOrInside(keys, valueAt(before, keys));
    for (const edit of replaced) this.#edits.delete(toPointer(edit.keys));
    this.#edits.set(pointer, {keys, value, sent, isTyped});
    this.#cachedValue = {value: withValue(before, keys, value)};
    this.#cachedUntyped = undefined;
    return () => {
      this.#edits.delete(pointer);
      for (const edit of replaced) this.#edits.set(toPointer(edit.keys), edit);
      this.#clearCaches();
    };
  }

  follow(keys: Keys): Bookmark {
    const bookmark = {keys, release: () => this.#bookmarks.delete(bookmark)};
    this.#bookmarks.add(bookmark);
    return bookmark;
  }

  /** A try at sending has started. */
  carry({id, paths}: Carriage): void {
    const isCarried = (edit: Edit): boolean => paths.some((keys) => overlap(keys, edit.keys));
    if (!this.#carried.has(id)) this.#carried.set(id, [...this.#edits.values()].filter(isCarried));
  }

  /** That try has ended. Its values count as sent only if it was answered. */
  settle(id: string, outcome: SendOutcome): void {
    if (outcome !== 'answered') return;
    for (const {keys, value} of this.#carried.get(id) ?? []) {
      const edit = this.#edits.get(toPointer(keys));
      if (edit) this.#edits.set(toPointer(keys), {...edit, sent: {value}});
    }
    this.#carried.delete(id);
  }

  saveEdits({drafts}: SaveOptions): SavedEdit[] {
    const saved = [...this.#edits.values()].filter(({sent}) => drafts || sent);
    return saved.map(({keys, isTyped}) => ({keys, isTyped}));
  }

  /** The data is that of the snapshot that was saved with them. */
  restoreEdits(saved: readonly SavedEdit[]): void {
    for (const {keys, isTyped} of saved)
      this.edit({keys, isTyped, value: valueAt(this.value, keys)});
  }

  /** Takes the edits of the model that this one replaces, as if the agent had replaced its root. */
  inherit(previous: DataModel): void {
    const ownData = this.#agentData;
    const editedData = previous.#dataBeforeRebuild ?? previous.#agentData;
    this.composing = previous.composing;
    this.#edits = previous.#edits;
    this.#bookmarks = previous.#bookmarks;
    this.#carried = previous.#carried;
    this.#scratch = undefined;
    this.#clearCaches();
    if (equal(ownData, {})) {
      this.#dataBeforeRebuild = editedData;
    } else {
      this.#agentData = editedData;
      this.write([], ownData);
    }
  }

  #checkpoint(): Undo {
    const agentData = this.#agentData;
    const edits = this.#edits;
    const dataBeforeRebuild = this.#dataBeforeRebuild;
    const {composing} = this;
    return () => {
      this.#agentData = agentData;
      this.#edits = edits;
      this.#dataBeforeRebuild = dataBeforeRebuild;
      this.composing = composing;
      this.#clearCaches();
    };
  }

  #clearCaches(): void {
    this.#cachedValue = undefined;
    this.#cachedUntyped = undefined;
  }

  /** `current` is the value at `keys`. Only a container can have edits inside it. */
  #editsAtOrInside(keys: Keys, current: Value): Edit[] {
    if (isContainer(current)) {
      return [...this.#edits.values()].filter((edit) => startsWith(edit.keys, keys));
    }
    const edit = this.#edits.get(toPointer(keys));
    return edit ? [edit] : [];
  }

  #overlay(pick: (edit: Edit) => Held | undefined): Value {
    this.#scratch = undefined;
    const scratch: Scratch = {owned: new WeakSet()};
    let root = this.#agentData;
    for (const edit of this.#edits.values()) {
      const picked = pick(edit);
      if (picked) root = withValue(root, edit.keys, picked.value, scratch);
    }
    return root;
  }

  /** It changes nothing in place, because following an edit needs the data as it was. */
  #writeOverEdits(keys: Keys, value: Value): void {
    checkWrite(this.value, keys, value, this.#limits);
    const before = this.#dataBeforeRebuild ?? this.#agentData;
    this.#agentData = withValue(this.#agentData, keys, value);
    const follower = new EditFollower(before, this.#agentData);
    this.#edits = this.#editsAfter(keys, value, follower);
    for (const bookmark of this.#bookmarks) bookmark.keys &&= follower.locate(bookmark.keys);
    this.#dataBeforeRebuild = undefined;
    this.#clearCaches();
  }

  /** The agent's write wins, except over a composition, and over a draft that it only repeats. */
  #editsAfter(keys: Keys, value: Value, follower: EditFollower): Map<string, Edit> {
    const composingPointer = this.composing && toPointer(this.composing);
    const edits = new Map<string, Edit>();
    for (const [pointer, edit] of this.#edits) {
      const isDirect = keys.length === edit.keys.length;
      let keptAt: Keys | undefined;
      if (!overlap(edit.keys, keys)) {
        edits.set(pointer, edit);
      } else if (keys.length > edit.keys.length) {
        edits.set(pointer, withInnerWrite(edit, keys, value));
      } else if (pointer === composingPointer) {
        keptAt = isDirect ? keys : follower.locate(edit.keys);
        this.composing = keptAt;
      } else if (!isDirect && !isSent(edit)) {
        keptAt = follower.locateIfRepeated(edit.keys);
      }
      if (keptAt) edits.set(toPointer(keptAt), {...edit, keys: keptAt, sent: undefined});
    }
    return edits;
  }
}
