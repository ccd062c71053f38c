import type {Channel} from '../../engine/channel.js';
import type {EngineCore} from '../../engine/core.js';
import {IncomingStream} from '../../transports/incoming-stream.js';
import {ACCEPT} from '../../transports/read-source.js';
import type {Receiver} from '../../transports/receiver.js';

interface Load {
  readonly url: string;
  readonly core: EngineCore;
  readonly channel: Channel;
  readonly controller: AbortController;
  /** Aborts with `controller`, and when the element leaves the page. */
  readonly signal: AbortSignal;
  isComplete: boolean;
}

/** Keeps an element's surfaces in step with its `src`. */
export class SrcLoader {
  readonly #receiver: Receiver;
  #load: Load | undefined;

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  /** `presence` is undefined while the element is off the page. */
  follow(url: string | null | undefined, presence: AbortSignal | undefined): void {
    const former = this.#load;
    if (former) {
      const isSame = former.url === url && former.core === this.#receiver.core;
      const wasCutShort = !former.isComplete && former.signal.aborted;
      if (isSame && !(wasCutShort && presence)) return;
      former.controller.abort();
      former.core.deleteFrom(former.channel);
      this.#load = undefined;
    }
    if (url && presence) void this.#start(url, presence);
  }

  async #start(url: string, presence: AbortSignal): Promise<void> {
    const receiver = this.#receiver;
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, presence]);
    const channel = receiver.openChannel();
    const load: Load = {url, core: receiver.core, channel, controller, signal, isComplete: false};
    this.#load = load;
    const response = fetch(url, {signal, headers: {accept: ACCEPT}});
    await new IncomingStream(receiver, channel).load(url, response, signal);
    load.isComplete = !signal.aborted;
  }
}
