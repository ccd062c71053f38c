import {waitUntil} from '@open-wc/testing';
import {NotSentError} from '../../src/entries/index.ts';

/** A transport whose turns stay open until the test ends them, each through `turns[index]`. */
export function manualAgent() {
  const turns = [];
  const transport = {
    send(turn, inbox) {
      turn.release();
      return new Promise((resolve, reject) => {
        turns.push({
          ...turn,
          inbox,
          context: turn.replies[0]?.action?.context,
          answer(...messages) {
            if (messages.length) inbox.messages(messages.flat());
            resolve();
          },
          refuse: () => reject(new NotSentError('The server answered 503.')),
          fail: reject,
          drop: () => reject(new TypeError('Failed to fetch')),
        });
      });
    },
  };
  return {
    transport,
    turns,
    /** Resolves to the turn with this number, counted from 1, once it has come. */
    async turn(number) {
      await waitUntil(() => turns.length >= number, `Turn ${number} did not come.`);
      return turns[number - 1];
    },
  };
}
