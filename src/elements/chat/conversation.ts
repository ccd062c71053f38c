import type {Submission} from '../../engine/sending/submission.js';
import type {Surface} from '../../engine/surface.js';
import {isRefusal, type SendResult} from '../../protocol/outcome.js';
import type {ConnectionObserver} from '../../transports/connection.js';
import type {TurnContent} from '../../transports/open-turns.js';
import type {AgentText} from '../../transports/transport.js';
import {troubleOf} from './entries.js';
import {outlineOf, replaces} from './outline.js';
import {Transcript} from './transcript.js';

/** The chat, as its conversation sees it. */
export interface ConversationHost {
  /** The surfaces that belong in it. */
  surfaces(): Surface[];
  surface(id: string): Surface | undefined;
  /** A new exchange starts with the entry at `index`. A change leaves the person in their input. */
  onExchange(index: number, isChange: boolean): void;
  onChange(): void;
  onBusyChange(): void;
}

function actionOf({replies}: TurnContent): {surfaceId: string; userMessage?: string} | undefined {
  return replies.map(({reply}) => ('action' in reply ? reply.action : undefined)).at(0);
}

/** Turns what happens on a connection into a transcript. */
export class Conversation implements ConnectionObserver {
  readonly transcript = new Transcript();
  /** The person's turns that are under way, by id. */
  readonly underWay = new Map<string, TurnContent>();
  readonly #host: ConversationHost;
  /** What an answer that does not name its turn is taken to be to. */
  #lastTurn: TurnContent | undefined;

  constructor(host: ConversationHost) {
    this.#host = host;
  }

  followSurfaces(): void {
    this.transcript.followSurfaces(this.#host.surfaces());
  }

  clear(): void {
    this.transcript.clear();
    this.underWay.clear();
    this.#lastTurn = undefined;
  }

  onChange(): void {
    this.#host.onBusyChange();
  }

  onTurnStart(turn: TurnContent): void {
    const text = turn.text ?? actionOf(turn)?.userMessage;
    this.underWay.set(turn.id, turn);
    this.#lastTurn = turn;
    const isChange = this.#submissionOf(turn)?.isChange === true;
    this.#change(() => this.#host.onExchange(this.transcript.startTurn(turn.id, text), isChange));
  }

  onTurnEnd(turn: TurnContent, result: SendResult): void {
    // One that is not listed belongs to a conversation that has been replaced.
    if (!this.underWay.delete(turn.id)) return;
    const isOfferedBySurface = this.#submissionOf(turn) !== undefined;
    this.#change(() => {
      if (result.outcome === 'answered' || isOfferedBySurface) return;
      if (isRefusal(result) && result.isExplained) return;
      const trouble = troubleOf(result);
      this.transcript.addNotice({kind: 'notice', trouble, turn: turn.id, retry: turn});
    });
  }

  onText(text: AgentText, turn: string | undefined): void {
    this.#change(() => this.transcript.addText(text, turn));
  }

  /** The page has an action, which it may answer itself. */
  onAction(messageId: string): void {
    this.#lastTurn = {id: messageId, replies: []};
  }

  /** A message is about to be applied. The result is called once it has been. */
  willApply(surfaceId: string, turn = this.#lastTurn?.id): (() => void) | undefined {
    // Before the person has sent anything, nothing is an answer.
    if (turn === undefined) return undefined;
    const before = this.#host.surface(surfaceId);
    // While an answer is still drawing a surface, no change can move it.
    if (before && this.transcript.isOfAnswer(before, turn)) return undefined;
    const outline = before && outlineOf(before);
    return () => {
      const surface = this.#host.surface(surfaceId);
      if (surface && (!outline || replaces(outlineOf(surface), outline))) {
        this.onCreated(surfaceId, turn);
      }
    };
  }

  onCreated(surfaceId: string, turn = this.#lastTurn?.id): void {
    const surface = this.#host.surface(surfaceId);
    if (surface) this.#change(() => this.transcript.moveToEnd(surface, turn));
  }

  onBrokenAnswer(): void {
    if (!this.#lastTurn) return;
    const retry = this.#lastTurn.text === undefined ? undefined : this.#lastTurn;
    this.#change(() => {
      this.transcript.add({kind: 'notice', trouble: 'answerCut', turn: retry?.id, retry});
    });
  }

  onNothingToShow(): void {
    this.#change(() => this.transcript.addFallback());
  }

  #submissionOf(turn: TurnContent): Submission | undefined {
    const action = actionOf(turn);
    const surface = action && this.#host.surface(action.surfaceId);
    return surface?.submissions.all.find(({id}) => id === turn.id);
  }

  /** Changes the transcript, after the surfaces that came before have taken their place. */
  #change(change: () => void): void {
    this.followSurfaces();
    change();
    this.#host.onChange();
  }
}
