// A headless page with a real connection, whose agent is the test.
import {setImmediate as nextTask} from 'node:timers/promises';
import {restoreSurface, saveSurface} from '../../src/engine/saved-surface.ts';
import {NotSentError} from '../../src/protocol/outcome.ts';
import {Connection} from '../../src/transports/connection.ts';
import {start} from './engine.js';

/** A transport whose turns stay open until the test ends them. */
function scriptedTransport(turns, answersByLink) {
  return {
    answersByLink,
    open(link) {
      void link
        .receive((inbox) => {
          this.inbox = inbox;
          return new Promise(() => {});
        })
        .catch(() => {});
    },
    send(turn, inbox) {
      turn.release();
      return new Promise((resolve, reject) => {
        const end = (settle) => {
          settle();
          return nextTask();
        };
        turns.push({
          id: turn.id,
          action: turn.replies[0].action,
          write: (...messages) => inbox.messages(messages.flat()),
          answer(...messages) {
            this.write(...messages);
            return end(resolve);
          },
          refuse: () => end(() => reject(new NotSentError('The server answered 503.'))),
          drop: () => end(() => reject(new TypeError('Failed to fetch'))),
        });
      });
    },
  };
}

export async function connect(messages, {answersByLink = false} = {}) {
  const page = start();
  const turns = [];
  const transport = scriptedTransport(turns, answersByLink);
  const receiver = {core: page.engine.core, openChannel: (agent) => ({agent}), dispatchEvent() {}};
  new Connection(receiver, transport).open(new AbortController().signal);
  await nextTask();
  transport.inbox.messages(messages);
  const surface = () => page.engine.surfaces.get('main');

  /** Resolves to the turn that `act` sends, if it sends one. */
  async function turnFrom(act) {
    const count = turns.length;
    act();
    await nextTask();
    return turns[count];
  }

  return {
    ...page,
    surface,
    /** What the agent sends unasked. */
    push: (...sent) => transport.inbox.messages(sent.flat()),
    replay: (...sent) => transport.inbox.messages(sent.flat(), {isReplay: true}),
    submit: (id, index) => turnFrom(() => page.press(id, index)),
    retry: (index = 0) => turnFrom(() => page.notices()[index].retry()),
    /** Resolves to a new page, made from what this one has saved. */
    async reload({drafts = true} = {}) {
      const saved = JSON.parse(JSON.stringify(saveSurface(surface(), {drafts})));
      const next = await connect(saved.a2ui, {answersByLink});
      restoreSurface(next.surface(), saved);
      return next;
    },
  };
}
