import type {Engine} from '../engine/engine.js';
import type {Origin} from '../engine/origin.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {type A2uiError, Fault, invalid, quote, toError} from '../protocol/errors.js';
import {isObject} from '../util/json.js';
import type {Limits} from '../protocol/limits.js';
import {readInput, unwrap} from '../protocol/framing/read-input.js';
import {decodeStream, type Framing} from '../protocol/framing/stream-decoder.js';
import {features} from './features.js';
import type {Preview} from './progressive/preview.js';
import {readSource, type Source} from './read-source.js';

/** The element on whose behalf a stream is read. */
export interface Target {
  withEngine<Result>(work: (engine: Engine) => Result): Result;
}

/** A stream that has been silent for this long may never end, so its faults no longer count as passing. */
const QUIET_MS = 3000;
const MOST_ERRORS_IN_A_ROW = 500;

/** One stream on its way into an engine. */
export class Intake {
  readonly limits: Limits;
  readonly #target: Target;
  readonly #origin: Origin;
  readonly #preview: Preview | undefined;
  /** The surfaces that it has left without a root. */
  readonly #rootless = new Set<string>();
  /** The ids whose fallback waits, since a later message may still put things right. */
  readonly #failed = new Set<string>();
  #errorCount = 0;
  #quietTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(target: Target, origin: Origin) {
    this.#target = target;
    this.#origin = origin;
    this.#preview = features.preview?.(target, origin);
    this.limits = target.withEngine(({limits}) => limits);
  }

  /** Reads a whole source, and reports how that went. A `url` is named in the report, and is expected to hold something. */
  async consume(
    source: Source | PromiseLike<Source>,
    signal?: AbortSignal,
    url?: string,
  ): Promise<void> {
    try {
      const isBlank = await this.read(source, signal);
      if (url && isBlank && ((await source) as Response).status !== 204)
        throw new Error('The response is empty.');
      this.end();
    } catch (error) {
      if (signal?.aborted) this.abandon();
      else this.fail(error, url ? `Loading ${quote(url)} failed` : 'The stream failed');
    }
  }

  /** Resolves to whether it had no text but white space. Rejects if the source fails. */
  async read(
    source: Source | PromiseLike<Source>,
    signal?: AbortSignal,
    readOther?: Framing,
    onText?: (text: string) => void,
  ): Promise<boolean> {
    const preview = this.#preview;
    let isBlank = true;
    const decoder = decodeStream(
      this.limits,
      {
        onMessage: (message) => this.add(unwrap(message)),
        onPartial: preview && ((text: string) => preview.push(text)),
        onText,
      },
      readOther ?? features.readModelText,
    );
    await readSource(
      source,
      (chunk) => {
        if (typeof chunk === 'string') {
          isBlank &&= !chunk.trim();
          decoder.push(chunk);
        } else {
          this.add(readInput(chunk, this.limits));
        }
        if (this.#quietTimer) this.#awaitQuiet();
      },
      signal,
    );
    decoder.end();
    return isBlank;
  }

  /** Applies messages that were parsed for this call. */
  add(messages: readonly unknown[]): void {
    this.#target.withEngine((engine) => {
      const provisional = this.#preview?.takeBack();
      for (const message of messages) this.apply(engine, message);
      if (provisional) engine.surfaces.get(provisional.id)?.succeed(provisional);
    });
    if (this.#errorCount) this.#awaitQuiet();
  }

  /** The stream has ended as it should. */
  end(): void {
    this.#preview?.takeBack();
    this.#target.withEngine((engine) => {
      // A fault that was reported already is the cause, and is enough.
      for (const id of this.#failed.has('') ? [] : this.#rootless) {
        const surface = engine.surfaces.get(id);
        if (!surface || surface.root || surface.wasRejected || this.#failed.has(id)) continue;
        this.report(
          engine,
          toError(
            invalid(
              '',
              `The surface ${quote(id)} has no component with the id "root", so nothing shows.`,
            ),
            id,
            'STREAM_FAILED',
          ),
        );
      }
    });
    this.#finish();
  }

  /** The stream has broken off. What was complete stays. */
  fail(cause: unknown, what: string): void {
    const error = toError(cause, '', 'STREAM_FAILED');
    this.#failed.add('');
    this.#finish();
    this.#target.withEngine((engine) =>
      engine.report(
        cause instanceof Fault ? error : {...error, message: `${what}: ${error.message}`},
      ),
    );
  }

  /** No one wants the rest of the stream. */
  abandon(): void {
    this.#rootless.clear();
    this.#failed.clear();
    this.#finish();
  }

  protected apply(engine: Engine, message: unknown): A2uiError[] {
    const id = surfaceIdOf(message);
    const [wasRejected = false, hadFailed] = [
      engine.surfaces.get(id)?.wasRejected,
      engine.failedIds.has(id),
    ];
    const errors = engine.apply([message], this.#origin, true);
    const surface = engine.surfaces.get(id);
    const isOurs = !this.#origin.agent || surface?.origin?.agent === this.#origin.agent;
    if (surface && isOurs && !surface.root) this.#rootless.add(id);
    else this.#rootless.delete(id);
    if (!errors.length) {
      if (!surface) this.#failed.delete(id);
      return errors;
    }
    if (surface) surface.wasRejected = wasRejected;
    else if (!hadFailed) engine.failedIds.delete(id);
    if ((isOurs || !surface) && this.#failed.size < this.limits.surfaces) this.#failed.add(id);
    for (const error of errors) this.report(engine, error, message);
    return errors;
  }

  protected report(engine: Engine, error: A2uiError, message?: unknown): void {
    const surplus = ++this.#errorCount - MOST_ERRORS_IN_A_ROW;
    if (surplus === 1)
      engine.report({
        ...error,
        message: `This stream has more than ${MOST_ERRORS_IN_A_ROW} faults; the others are not reported.`,
      });
    else if (surplus < 1)
      engine.report(error, this.#origin.agent, isObject(message) ? message : undefined);
  }

  protected markFailed(engine: Engine, surfaceId: string): void {
    engine.markFailed(surfaceId);
  }

  /** Takes the faults so far as final. */
  protected settle(): void {
    clearTimeout(this.#quietTimer);
    [this.#quietTimer, this.#errorCount] = [undefined, 0];
    this.#target.withEngine((engine) => this.#failed.forEach((id) => this.markFailed(engine, id)));
    this.#failed.clear();
  }

  #finish(): void {
    this.#preview?.takeBack();
    for (const id of this.#rootless) this.#failed.add(id);
    this.#rootless.clear();
    this.settle();
  }

  #awaitQuiet(): void {
    clearTimeout(this.#quietTimer);
    this.#quietTimer = setTimeout(() => this.settle(), QUIET_MS);
  }
}
