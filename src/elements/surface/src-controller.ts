import type {Engine} from '../../engine/engine.js';
import type {Origin} from '../../engine/origin.js';
import {Intake} from '../../transports/intake.js';
import {ACCEPT} from '../../transports/read-source.js';
import type {A2uiHost} from './host.js';

interface Load {
  readonly url: string;
  readonly engine: Engine;
  readonly origin: Origin;
  readonly controller: AbortController;
  /** Aborts with `controller`, and when the element leaves the page. Undefined once the response has been read to its end. */
  signal: AbortSignal | undefined;
}

/** Keeps an element's surfaces in step with its `src`. */
export class SrcController {
  readonly #host: A2uiHost;
  #load: Load | undefined;

  constructor(host: A2uiHost) {
    this.#host = host;
  }

  follow(url: string | null | undefined, engine: Engine, presence: AbortSignal | undefined): void {
    const former = this.#load;
    if (
      former &&
      former.url === url &&
      former.engine === engine &&
      !(presence && former.signal?.aborted)
    )
      return;
    former?.controller.abort();
    former?.engine.deleteFrom(former.origin);
    this.#load = undefined;
    if (!url || !presence) return;

    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, presence]);
    const load: Load = (this.#load = {
      url,
      engine,
      origin: this.#host.createOrigin(),
      controller,
      signal,
    });
    void new Intake(this.#host, load.origin)
      .consume(fetch(url, {signal, headers: {accept: ACCEPT}}), signal, url)
      .then(() => {
        if (!signal.aborted) load.signal = undefined;
      });
  }
}
