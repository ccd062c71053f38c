import {getOwn} from '../util/json.js';

const MOST_ROUNDS = 50;
/** As many as one surface may ask for. */
const MOST_WAITING = 1000;
/**
 * What an agent sends unasked after such a pause is news of its own, and no reaction to the page.
 */
const PAUSE_MS = 1000;

/**
 * Keeps a page and a 1.0 agent from calling each other's functions without end. A round is all the
 * calls and results that follow a message of the agent's. Results start none, so scrolling or
 * typing may cause any number of calls.
 */
export class FunctionRounds {
  #count = 0;
  #startsRound = false;
  #lastSentAt = 0;

  noteArrival(message: unknown, isAnswerToFunction: boolean): void {
    if (getOwn(message, 'agentFunctionResponse')) return;
    this.#startsRound = true;
    if (!isAnswerToFunction && Date.now() - this.#lastSentAt > PAUSE_MS) this.reset();
  }

  /** Throws if one more call or result must not be sent. */
  admit(waitingTurns: number): void {
    if (waitingTurns > MOST_WAITING) {
      throw new Error(
        `More than ${MOST_WAITING} function calls and results are waiting to be sent.`,
      );
    }
    if (this.#startsRound) this.#count++;
    this.#startsRound = false;
    if (this.#count > MOST_ROUNDS) {
      throw new Error(
        `The agent and the page have called each other's functions for ${MOST_ROUNDS} rounds in a row.`,
      );
    }
    this.#lastSentAt = Date.now();
  }

  reset(): void {
    this.#count = 0;
  }
}
