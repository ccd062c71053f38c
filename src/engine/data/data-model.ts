import {equal, isContainer, type Value} from '../../util/json.js';
import {isDeeperThan, type Limits, overLimit} from '../../protocol/limits.js';
import {type Keys, overlap, startsWith, toPointer, valueAt} from '../../util/pointer.js';
import {editFollower} from './follow-edit.js';
import {findWriteFault, type Scratch, share, withValue} from './write-json.js';

/** What the person put at one path. */
interface Edit {
  readonly keys: Keys;
  readonly value: Value;
  /** The last value from here that the agent was sent, if any. */
  readonly sent?: {readonly value: Value};
  /** It is the person's own text, and not a choice among what the agent offered. */
  readonly typed: boolean;
}

const isSent = ({sent, value}: Edit): boolean => sent !== undefined && sent.value === value;

/**
 * A surface's data: the agent's values, with the person's edits over them. A value that has been handed out never
 * changes, and whatever a write leaves alone stays the same object.
 */
export class DataModel {
  /** The path of a field that is in IME composition. No write touches its edit. */
  composing: Keys | undefined;
  readonly #limits: Limits;
  #agents: Value = {};
  /** By pointer, oldest first. Replaced, not changed, by the agent's writes, so that they can be taken back. */
  #edits = new Map<string, Edit>();
  #current: {value: Value} | undefined;
  #untyped: {value: Value} | undefined;
  #scratch: Scratch | undefined;
  /** The agent's values under the edits, while those were made in a model that this one replaces. */
  #inherited: Value;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get value(): Value {
    this.#scratch = undefined;
    return this.hasEdits
      ? (this.#current ??= {value: this.#overlay((edit) => edit)}).value
      : this.#agents;
  }

  get hasEdits(): boolean {
    return this.#edits.size > 0;
  }

  /** The data as it would be had nothing been typed. */
  get untyped(): Value {
    return (this.#untyped ??= {value: this.#overlay((edit) => (edit.typed ? undefined : edit))})
      .value;
  }

  /** The data without the edits that have not been sent. */
  get withoutDrafts(): Value {
    return this.#overlay(({sent}) => sent);
  }

  /** For a reader that keeps nothing and looks only at containers. A run of writes then copies each of those only once. */
  peek(): Value {
    return [...this.#edits.values()].some(({value}) => isContainer(value))
      ? this.value
      : this.#agents;
  }

  /** The agent's write; no value removes the key. Returns the way to take it back, until the next write. */
  write(keys: Keys, given: Value): () => void {
    const [agents, edits, inherited, composing] = [
      this.#agents,
      this.#edits,
      this.#inherited,
      this.composing,
    ];
    this.#check(agents, keys, given);
    const value = share(valueAt(agents, keys), keys.length || given !== undefined ? given : {});
    // Following an edit takes the data as it was.
    const meetsEdit = [...edits.values()].some((edit) => overlap(edit.keys, keys));
    if (meetsEdit) this.#check(this.value, keys, given);
    const scratch = meetsEdit
      ? undefined
      : (this.#scratch = {owned: this.#scratch?.owned ?? new WeakSet()} as Scratch);
    this.#agents = withValue(agents, keys, value, scratch);
    this.#setEdits(meetsEdit ? this.#editsAfter(inherited ?? agents, keys, value) : edits);
    if (meetsEdit) this.#inherited = undefined;
    return () => {
      scratch?.undo?.();
      [this.#agents, this.#inherited, this.composing] = [agents, inherited, composing];
      this.#setEdits(edits);
    };
  }

  /** The person's write. Returns the way to take it back. */
  edit(keys: Keys, value: Value, typed: boolean): () => void {
    const before = this.value;
    this.#check(before, keys, value);
    const pointer = toPointer(keys);
    const replaced = isContainer(valueAt(before, keys))
      ? [...this.#edits].filter(([, edit]) => startsWith(edit.keys, keys))
      : this.#edits.has(pointer)
        ? [[pointer, this.#edits.get(pointer)!] as const]
        : [];
    const sent = this.#edits.get(pointer)?.sent;
    for (const [inner] of replaced) this.#edits.delete(inner);
    this.#edits.set(pointer, {keys, value, sent, typed});
    this.#current = {value: withValue(before, keys, value)};
    this.#untyped = undefined;
    return () => {
      this.#edits.delete(pointer);
      this.#setEdits(new Map([...this.#edits, ...replaced]));
    };
  }

  /** Notes that the values at these paths have gone to the agent. */
  markSent(paths: readonly Keys[]): void {
    for (const [pointer, edit] of this.#edits) {
      if (paths.some((keys) => overlap(keys, edit.keys)))
        this.#edits.set(pointer, {...edit, sent: {value: edit.value}});
    }
  }

  /** Takes over the unsent edits of the model that this one replaces, as if the agent had replaced its root. */
  inherit(previous: DataModel): void {
    const value = this.#agents;
    [this.#agents, this.composing, this.#scratch] = [
      previous.#inherited ?? previous.#agents,
      previous.composing,
      undefined,
    ];
    this.#setEdits(previous.#edits);
    // If its data has not arrived yet, the edits wait for it.
    if (equal(value, {})) [this.#inherited, this.#agents] = [this.#agents, value];
    else this.write([], value);
  }

  #check(root: Value, keys: Keys, value: Value): void {
    if (isDeeperThan(value, this.#limits.nesting - keys.length))
      throw overLimit(this.#limits, 'nesting', 'The data is nested too deeply', '/value');
    const fault = value !== undefined && findWriteFault(root, keys, this.#limits);
    if (fault) throw fault;
  }

  #setEdits(edits: Map<string, Edit>): void {
    this.#edits = edits;
    this.#current = this.#untyped = undefined;
  }

  #overlay(pick: (edit: Edit) => {value: Value} | undefined): Value {
    this.#scratch = undefined;
    const scratch: Scratch = {owned: new WeakSet()};
    let root = this.#agents;
    for (const edit of this.#edits.values()) {
      const picked = pick(edit);
      if (picked) root = withValue(root, edit.keys, picked.value, scratch);
    }
    return root;
  }

  /** The agent's write wins, except over an unsent edit whose place it only repeats, and over a composition. */
  #editsAfter(before: Value, keys: Keys, value: Value): Map<string, Edit> {
    const follow = editFollower(before, this.#agents);
    const composing = this.composing && toPointer(this.composing);
    const edits = new Map<string, Edit>();
    for (const [pointer, edit] of this.#edits) {
      if (!overlap(edit.keys, keys)) {
        edits.set(pointer, edit);
      } else if (keys.length > edit.keys.length) {
        const inner = keys.slice(edit.keys.length);
        const changed = withValue(edit.value, inner, value);
        edits.set(pointer, {
          ...edit,
          value: changed,
          sent: isSent(edit) ? {value: changed} : undefined,
        });
      } else {
        const isComposing = pointer === composing;
        const isDirect = keys.length === edit.keys.length;
        const moved = isDirect
          ? isComposing
            ? keys
            : undefined
          : isComposing || !isSent(edit)
            ? follow(edit.keys, isComposing)
            : undefined;
        if (moved) edits.set(toPointer(moved), {...edit, keys: moved, sent: undefined});
        if (isComposing) this.composing = moved;
      }
    }
    return edits;
  }
}
