import {type A2uiError, Fault} from '../protocol/errors.js';
import {equal} from '../util/json.js';
import type {Input} from '../protocol/messages.js';
import {copyMessage, readInput, unwrap} from '../protocol/framing/read-input.js';
import type {Engine} from './engine.js';
import type {Origin} from './origin.js';

/** Keeps an engine in step with a list that a framework assigns again and again. */
export class MessageList {
  readonly engine: Engine;
  readonly origin: Origin;
  /** Copies, since the host may change its own in place. */
  #applied: unknown[] = [];
  /** It names a catalog that was not registered. It is applied from its start again once another catalog is. */
  lacksCatalog = false;
  #catalogs = 0;

  constructor(engine: Engine, origin: Origin = {}) {
    this.engine = engine;
    this.origin = origin;
  }

  /** Applies only the tail if the list has grown. Otherwise it rebuilds its surfaces, and keeps their unsent edits. */
  assign(input: Input | null | undefined): void {
    const {engine, origin} = this;
    const given = typeof input === 'string' ? readInput(input, engine.limits) : unwrap(input ?? []);
    const applied = this.#applied;
    const remember = (message: unknown): unknown => {
      const copy = copyMessage(message, engine.limits);
      return copy instanceof Fault ? copy.message : copy;
    };
    // A message may differ from its copy in what JSON leaves out, such as a key set to undefined.
    const isApplied = (index: number): boolean =>
      equal(applied[index], given[index]) || equal(applied[index], remember(given[index]));

    let same = 0;
    while (same < applied.length && same < given.length && isApplied(same)) same++;
    const tail = given.slice(same);
    this.#applied = [...applied.slice(0, same), ...tail.map(remember)];
    const note = (errors: A2uiError[]): void =>
      void (this.lacksCatalog ||= errors.some(({path}) => path === '/catalogId'));
    const hasNewCatalog = this.lacksCatalog && this.#catalogs !== engine.catalogs.length;
    this.#catalogs = engine.catalogs.length;
    if (same === applied.length && !hasNewCatalog) return note(engine.process(tail, origin));
    this.lacksCatalog = false;

    const replaced = engine.deleteFrom(origin);
    // The faults of the unchanged start have been reported already.
    note(engine.apply(readInput(given.slice(0, same), engine.limits), origin, true));
    note(engine.process(tail, origin));
    for (const previous of replaced) {
      const surface = engine.surfaces.get(previous.id);
      if (surface?.origin === origin) surface.succeed(previous);
    }
  }
}
