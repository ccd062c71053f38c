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

/** The data models of a turn's first try. */
interface Models {
  readonly sent: JsonObject;
  /** The same without obscured values. Only these are ever saved. */
  readonly shareable: JsonObject;
}

/** What a saved chat holds of the open turns. This is a stored format. */
export interface SavedTurns {
  /** The message ids of those whose answers have not arrived whole. */
  unanswered?: string[];
  /** By message id, the metadata that a retry must send again. */
  dataModels?: Record<string, JsonObject>;
}

interface OpenTurn {
  readonly models: Models | undefined;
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

  /** A turn that is under way is saved as having no answer. Data models may hold drafts. */
  save({drafts}: {drafts: boolean}): SavedTurns {
    const turns = [...this.#turns];
    const unanswered = turns
      .filter(([, turn]) => turn.isUnderWay || turn.failure === 'noAnswer')
      .map(([id]) => id);
    const models = turns.flatMap(([id, {models}]) =>
      drafts && models && Object.keys(models.shareable).length ? [[id, models.shareable]] : [],
    );
    return {
      ...(unanswered.length > 0 && {unanswered}),
      ...(models.length > 0 && {dataModels: Object.fromEntries(models)}),
    };
  }

  restore({unanswered = [], dataModels = {}}: SavedTurns): void {
    for (const [id, shareable] of Object.entries(dataModels)) {
      this.#turns.set(id, {models: {sent: shareable, shareable}, failure: 'notSent'});
    }
    for (const id of unanswered) {
      this.#turns.set(id, {models: this.#turns.get(id)?.models, failure: 'noAnswer'});
    }
  }

  has(id: string): boolean {
    return this.#turns.has(id);
  }

  /** Gives the data models of the first try. */
  open(id: string, readModels: () => Models): JsonObject {
    const earlier = this.#turns.get(id);
    const models = earlier?.models ?? readModels();
    this.#turns.set(id, {models, failure: earlier?.failure, isUnderWay: true});
    const [oldest] = this.#turns.keys();
    if (this.#turns.size > MOST_OPEN) this.#turns.delete(oldest);
    return models.sent;
  }

  /** Returns the outcome of all of its tries together. */
  close(id: string, latest: SendOutcome): SendOutcome {
    const turn = this.#turns.get(id);
    const outcome = afterRetry(turn?.failure, latest);
    if (outcome === 'answered') this.#turns.delete(id);
    else if (turn) this.#turns.set(id, {models: turn.models, failure: outcome});
    return outcome;
  }

  clear(): void {
    this.#turns.clear();
  }
}
