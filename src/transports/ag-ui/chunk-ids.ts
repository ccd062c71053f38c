import type {JsonObject, Value} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import {stringAt} from '../wire.js';

/** Only a first chunk has to name what it belongs to. The others go on with their sender's last. */
export class ChunkIds {
  readonly #key: 'messageId' | 'toolCallId';
  /** By subagent. */
  readonly #last = new Map<Value, string>();

  constructor(key: 'messageId' | 'toolCallId') {
    this.#key = key;
  }

  of(event: JsonObject): string {
    const sender = stringAt(event, 'subagentRunId');
    const id = stringAt(event, this.#key) ?? this.#last.get(sender) ?? randomId();
    this.#last.set(sender, id);
    return id;
  }
}
