import {randomUUID} from 'node:crypto';
import type {UiData} from '../../protocol/chat-parts.js';
import type {Message} from '../../protocol/messages.js';
import {parsePath, startsWith} from '../../util/pointer.js';
import {recordsIn} from '../surface-log.js';

/** The SDK can only replace a part whole, so a larger one is sent less often. */
const CHARACTERS_PER_MS = 200;
const LEAST_PAUSE_MS = 30;

function keysWrittenBy(message: Message): readonly string[] | undefined {
  if (!('updateDataModel' in message)) return undefined;
  return parsePath(message.updateDataModel.path ?? '/').keys;
}

/** The messages so far and one more, without the steps that it supersedes. */
function withMessage(messages: readonly Message[], next: Message): Message[] {
  if ('deleteSurface' in next) return [next];
  if ('updateComponents' in next) {
    const records = new Map(recordsIn([...messages, next]).map((record) => [record.id, record]));
    const updateComponents = {...next.updateComponents, components: [...records.values()]};
    const others = messages.filter((message) => !('updateComponents' in message));
    return [...others, {...next, updateComponents}];
  }
  const keys = keysWrittenBy(next);
  const isSuperseded = (message: Message): boolean => {
    const earlier = keysWrittenBy(message);
    return keys !== undefined && earlier !== undefined && startsWith(earlier, keys);
  };
  // It takes the place of the first, since the rows of a list must be written in order.
  const first = messages.findIndex(isSuperseded);
  const kept = messages.filter((message) => !isSuperseded(message));
  return kept.toSpliced(first < 0 ? kept.length : first, 0, next);
}

/** The part of an answer that is about one surface, while it grows. */
export class SurfacePart {
  readonly id = randomUUID();
  messages: Message[] = [];
  readonly #send: (data: UiData) => void;
  #pause: NodeJS.Timeout | undefined;
  #hasNews = false;

  constructor(send: (data: UiData) => void) {
    this.#send = send;
  }

  add(message: Message): void {
    this.messages = withMessage(this.messages, message);
    this.#hasNews = true;
  }

  /** Sends what has been added, now or after the pause. */
  show(): void {
    if (this.#pause || !this.#hasNews) return;
    this.#hasNews = false;
    this.#send({messages: this.messages});
    const pause = JSON.stringify(this.messages).length / CHARACTERS_PER_MS;
    this.#pause = setTimeout(
      () => {
        this.#pause = undefined;
        this.show();
      },
      Math.max(pause, LEAST_PAUSE_MS),
    );
  }

  close(data: UiData): void {
    clearTimeout(this.#pause);
    this.#send(data);
  }
}
