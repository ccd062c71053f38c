import {surfaceIdOf} from '../../protocol/envelope.js';
import {parseJson} from '../../protocol/framing/parse-json.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {getOwn} from '../../util/json.js';
import type {Turn} from '../transport.js';
import {stringAt} from '../wire.js';

interface Wait {
  readonly turn: Turn;
  /** Without an error, an answer has come. */
  end(error?: unknown): void;
  timer: ReturnType<typeof setTimeout>;
  isInDoubt?: boolean;
}

/** A message that may be another turn's answer counts only if the socket outlasts it by this. */
const GRACE_MS = 2000;

/** Whether messages are about what a turn did, and not only news for some other surface. */
function concerns({replies}: Turn, messages: readonly unknown[]): boolean {
  const [reply] = replies;
  if (!reply || !('action' in reply) || !messages.length) return true;
  return messages.some(
    (message) =>
      surfaceIdOf(message) === reply.action.surfaceId || getOwn(message, 'createSurface'),
  );
}

/** A socket's messages do not say what they answer, so each is taken for the oldest turn's. */
export class WaitingTurns {
  readonly #waits = new Set<Wait>();

  /** Resolves once the turn counts as answered. */
  wait(turn: Turn, timeout: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const end = (error?: unknown): void => {
        clearTimeout(wait.timer);
        this.#waits.delete(wait);
        if (error) reject(error);
        else resolve();
      };
      const silence = new Error(`The server was silent for ${timeout} ms.`);
      const wait: Wait = {turn, end, timer: setTimeout(end, timeout, silence)};
      this.#waits.add(wait);
      turn.signal.addEventListener('abort', () => end(turn.signal.reason));
    });
  }

  hear(payload: string): void {
    const [oldest] = this.#waits;
    if (!oldest) return;
    const hasWords = stringAt(parseJson(payload), 'text') !== undefined;
    const messages = hasWords ? [] : readInput(payload, oldest.turn.limits);
    // Such as a ping.
    if (messages.length && !messages.some(surfaceIdOf)) return;
    if (!oldest.isInDoubt && concerns(oldest.turn, messages)) oldest.end();
    for (const wait of this.#waits) {
      if (wait.isInDoubt) continue;
      wait.isInDoubt = true;
      clearTimeout(wait.timer);
      wait.timer = setTimeout(wait.end, GRACE_MS);
    }
  }

  failAll(error: Error): void {
    for (const {end} of this.#waits) end(error);
  }
}
