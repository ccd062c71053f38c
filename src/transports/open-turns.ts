import {afterRetry, type SendFailure, type SendOutcome} from '../protocol/outcome.js';
import type {JsonObject} from '../util/json.js';
import type {SpelledReply} from './held-faults.js';

/** What one turn tells the agent. A retry tells it the same, under the same id. */
export interface TurnContent {
  readonly id: string;
  readonly text?: string;
  readonly replies: readonly SpelledReply[];
  readonly dataModel?: JsonObject;
}

interface OpenTurn {
  readonly content: TurnContent | undefined;
  /** Undefined until its first try has ended. */
  readonly failure?: SendFailure;
  readonly isUnderWay?: boolean;
}

const MOST_OPEN = 50;

/** The person's turns that have not been answered. */
export class OpenTurns {
  readonly #turns = new Map<string, OpenTurn>();

  /** The ids of those whose answer the agent may think that the page has. */
  get unanswered(): string[] {
    return [...this.#turns].filter(([, {failure}]) => failure === 'noAnswer').map(([id]) => id);
  }

  /** The same, if the turns that are under way were cut off now. */
  get unansweredOrUnderWay(): string[] {
    const open = [...this.#turns].filter(
      ([, turn]) => turn.isUnderWay || turn.failure === 'noAnswer',
    );
    return open.map(([id]) => id);
  }

  has(id: string): boolean {
    return this.#turns.has(id);
  }

  /** What the first try held, or else what `create` gives. */
  open(id: string, create: () => TurnContent): TurnContent {
    const earlier = this.#turns.get(id);
    const content = earlier?.content ?? create();
    this.#turns.set(id, {content, failure: earlier?.failure, isUnderWay: true});
    const [oldest] = this.#turns.keys();
    if (this.#turns.size > MOST_OPEN) this.#turns.delete(oldest);
    return content;
  }

  /** Takes up one from a saved chat, which has its id and not its content. */
  restore(id: string): void {
    this.#turns.set(id, {content: undefined, failure: 'noAnswer'});
  }

  /** Returns the outcome of all of its tries together. */
  close(id: string, latest: SendOutcome): SendOutcome {
    const turn = this.#turns.get(id);
    const outcome = afterRetry(turn?.failure, latest);
    if (outcome === 'answered') this.#turns.delete(id);
    else if (turn) this.#turns.set(id, {content: turn.content, failure: outcome});
    return outcome;
  }

  clear(): void {
    this.#turns.clear();
  }
}
