import type {Agent, Channel} from '../engine/channel.js';
import type {EngineCore} from '../engine/core.js';

/** The element on whose behalf messages are received. */
export interface Receiver extends EventTarget {
  /** Its engine, which may be replaced at any time. */
  readonly core: EngineCore;
  /** A valid BCP 47 tag. */
  readonly locale: string;
  /** A new way in. Without an agent of its own, it follows the element's transport. */
  openChannel(agent?: Agent): Channel;
}
