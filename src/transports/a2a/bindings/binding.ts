import type {Json, JsonObject, Value} from '../../../util/json.js';
import type {Peer} from '../card.js';

export type Call =
  | {readonly method: 'send' | 'stream'; readonly message: object}
  | {readonly method: 'get' | 'cancel' | 'subscribe'; readonly taskId: string};

/** One of the ways in which A2A's calls travel over HTTP. */
export interface Binding {
  /** A request without a body is a GET. */
  requestFor(call: Call, peer: Peer): {url: URL; body?: object};
  /** What one object of a response holds. */
  read(object: JsonObject, peer: Peer): {result?: Value; error?: Json};
}
