import type {Arrival, Channel} from '../../engine/channel.js';
import type {EngineCore} from '../../engine/core.js';
import {HeardMessages} from '../../transports/heard-messages.js';
import {IncomingStream} from '../../transports/incoming-stream.js';
import {ACCEPT} from '../../transports/read-source.js';
import type {Receiver} from '../../transports/receiver.js';

interface LoadRequest {
  readonly url: string;
  readonly channel: Channel;
  readonly arrival?: Arrival;
}

interface Load extends LoadRequest {
  readonly core: EngineCore;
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
      if (isSame) {
        if (wasCutShort && presence) this.#resume(former, presence);
        return;
      }
      former.controller.abort();
      former.core.deleteFrom(former.channel);
      this.#load = undefined;
    }
    if (!url || !presence) return;
    const channel = this.#receiver.openChannel();
    HeardMessages.keepFor(channel);
    void this.#start({url, channel}, presence);
  }

  /** The response starts over, so it is a replay until the person next sends something. */
  #resume({url, core, channel}: Load, presence: AbortSignal): void {
    core.deleteForReplay(channel);
    const hasSent = (): boolean =>
      [...core.surfaces.values()].some((each) => each.channel === channel && each.data.hasCarried);
    const arrival: Arrival = {
      get isReplay() {
        return !hasSent();
      },
    };
    void this.#start({url, channel, arrival}, presence);
  }

  async #start({url, channel, arrival}: LoadRequest, presence: AbortSignal): Promise<void> {
    const receiver = this.#receiver;
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, presence]);
    const load: Load = {url, core: receiver.core, channel, controller, signal, isComplete: false};
    this.#load = load;
    const response = fetch(url, {signal, headers: {accept: ACCEPT}});
    await new IncomingStream(receiver, channel, arrival).load(url, response, signal);
    load.isComplete = !signal.aborted;
  }
}
