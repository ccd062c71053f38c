import {surfaceIdOf} from '../protocol/envelope.js';
import {type A2uiError, Fault} from '../protocol/errors.js';
import {copyMessage, readInput, unwrap} from '../protocol/framing/read-input.js';
import type {Input} from '../protocol/messages.js';
import {equal} from '../util/json.js';
import type {Channel} from './channel.js';
import type {EngineCore} from './core.js';
import type {Surface} from './surface.js';

function saysTheSame(one: Surface, other: Surface): boolean {
  const sourcesOf = ({records}: Surface): unknown[] => records.plans().map(({source}) => source);
  return equal(one.data.given, other.data.given) && equal(sourcesOf(one), sourcesOf(other));
}

/** Keeps an engine in step with a list that a framework assigns again and again. */
export class MessageList {
  readonly engine: EngineCore;
  /** It names a catalog that is not registered, so it starts again once another one is. */
  lacksCatalog = false;
  readonly #channel: Channel;
  /** Copies, since the page may change its own messages in place. */
  #applied: unknown[] = [];
  #catalogCount = 0;

  constructor(engine: EngineCore, channel: Channel = {}) {
    this.engine = engine;
    this.#channel = channel;
  }

  /** Applies only the tail if the list has grown. Otherwise it rebuilds the list's surfaces. */
  assign(input: Input | null | undefined): void {
    const {limits, catalogs} = this.engine.settings;
    const given = typeof input === 'string' ? readInput(input, limits) : unwrap(input ?? []);
    const unchanged = this.#countUnchanged(given);
    const hasOnlyGrown = unchanged === this.#applied.length;
    const hasNewCatalog = this.lacksCatalog && this.#catalogCount !== catalogs.length;
    const tail = given.slice(unchanged);
    this.#applied = [...this.#applied.slice(0, unchanged), ...tail.map((each) => this.#copy(each))];
    this.#catalogCount = catalogs.length;
    if (hasOnlyGrown && !hasNewCatalog) this.#note(this.engine.process(tail, this.#channel));
    else this.#rebuild(given.slice(0, unchanged), tail);
  }

  #copy(message: unknown): unknown {
    const copy = copyMessage(message, this.engine.limits);
    return copy instanceof Fault ? copy.message : copy;
  }

  #countUnchanged(given: readonly unknown[]): number {
    const index = this.#applied.findIndex((applied, position) => {
      if (position >= given.length) return true;
      // A message may differ from its copy in what JSON leaves out, such as an undefined value.
      return !equal(applied, given[position]) && !equal(applied, this.#copy(given[position]));
    });
    return index < 0 ? this.#applied.length : index;
  }

  /** The new surfaces keep the elements and the unsent edits of those that they replace. */
  #rebuild(unchanged: readonly unknown[], tail: readonly unknown[]): void {
    const {engine} = this;
    const replaced = engine.deleteFrom(this.#channel);
    this.lacksCatalog = false;
    // The faults of the unchanged start have been reported already.
    for (const message of readInput(unchanged, engine.limits)) {
      const {errors, isRejected} = engine.apply(message, this.#channel);
      if (isRejected) engine.markFailed(surfaceIdOf(message));
      this.#note(errors);
    }
    this.#note(engine.process(tail, this.#channel));
    for (const previous of replaced) {
      const surface = engine.surfaces.get(previous.id);
      if (surface?.channel !== this.#channel) continue;
      // A page with no transport may answer an action by assigning another list.
      surface.takeOver(previous, {isReplay: !previous.data.awaitsAnswer});
      if (!saysTheSame(surface, previous)) surface.submissions.noteUpdate();
    }
  }

  #note(errors: readonly A2uiError[]): void {
    if (errors.some(({path}) => path === '/catalogId')) this.lacksCatalog = true;
  }
}
