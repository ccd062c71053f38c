import {Fault} from '../errors.js';
import {ModelOutputReader} from './model-output.js';
import {type Framing, readJson, readWhole, type TextReader} from './stream-decoder.js';

/** Reads raw model text: prose, with messages in `<a2ui-json>` blocks. */
export const readModelText: Framing = (limits, handlers) => {
  let block: TextReader;
  let count = 0;
  let hasFault = false;
  /** All text so far, while it has no block and no one takes prose: it may be JSON Lines with a broken first line. */
  let unclaimed = handlers.onText ? undefined : '';

  const onMessage = (message: unknown): void => {
    count++;
    hasFault ||= message instanceof Fault;
    handlers.onMessage(message);
  };
  const reader = new ModelOutputReader({
    onText(text) {
      if (unclaimed !== undefined && unclaimed.length <= limits.messageSize) unclaimed += text;
      handlers.onText?.(text);
    },
    onBlockStart() {
      [unclaimed, count, hasFault] = [undefined, 0, false];
      block = readJson(limits, {...handlers, onMessage});
    },
    onJson: (text) => block.push(text),
    onBlockEnd(isClosed) {
      block.end();
      if (hasFault || (isClosed && count)) return;
      onMessage(
        new Fault(
          'INVALID_JSON',
          isClosed
            ? 'An <a2ui-json> block holds no message.'
            : 'An <a2ui-json> block is not closed.',
        ),
      );
    },
  });
  return {
    push: (chunk) => reader.push(chunk),
    end() {
      reader.end();
      if (unclaimed) readWhole(readJson(limits, handlers), unclaimed);
    },
  };
};
