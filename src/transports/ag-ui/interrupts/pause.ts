import type {A2uiAction} from '../../../protocol/messages.js';
import {NotSentError} from '../../../protocol/outcome.js';
import {clone, type JsonObject} from '../../../util/json.js';
import {randomId} from '../../../util/random-id.js';
import type {Inbox, Turn} from '../../transport.js';
import {cancellationOf, type ResumeEntry} from '../runner.js';
import {closingMessages, reopeningMessages, warningMessages} from './card.js';
import {hasExpired, type Interrupt} from './interrupt.js';
import {interruptLabel} from './labels.js';
import {
  hasSecret,
  isDecided,
  isResolved,
  type Question,
  showQuestion,
  takesAnyWords,
} from './question.js';
import {cancellingVerdict, type Verdict, verdictOfPress, verdictOfWords} from './verdict.js';

/** The last run, if it addressed the interrupts and did not finish, with those that it answered. */
type Try = {turnId: string; answeredIds: string[]};

/** This is a stored format. */
export type SavedPause = {questions: Question[]; tried?: Try};

/** What the interrupts add to a run. */
export interface Resumption {
  readonly resume?: ResumeEntry[];
  readonly forwardedProps?: object;
  /** The turn says nothing beyond `resume`, so its words or its action stay out of the run. */
  readonly isOnlyAnswer: boolean;
  /** The run cannot have reached the agent. */
  onNotSent(): void;
  /** The agent has answered it with an error and nothing else. */
  onRefused(): void;
}

/** The questions that one turn has closed, and those whose answers it sends. */
type Taken = {closed: Question[]; answered: Question[]};

const SURFACE_PREFIX = 'ag-ui-interrupt-';

/**
 * The interrupts that a thread waits on. The next run has to answer or cancel all of them.
 *
 * A card closes before its answer leaves, so that no second one can follow. From then on only a
 * retry of what gave the answer sends it. Any other turn can at most cancel.
 */
export class Pause {
  #questions: Question[] = [];
  #tried: Try | undefined;
  /** Answers with an obscured value, by surface id. They are never saved. */
  readonly #secretEntries = new Map<string, ResumeEntry>();

  save(): SavedPause | undefined {
    if (!this.#questions.length) return undefined;
    return {questions: this.#questions, ...(this.#tried && {tried: this.#tried})};
  }

  restore(saved: SavedPause | undefined): void {
    this.#questions = clone(saved?.questions ?? []);
    this.#tried = saved?.tried;
    if (!saved) this.#secretEntries.clear();
  }

  /** A run has finished. Shows what it asks, in place of all that was asked before. */
  ask(interrupts: Interrupt[], thread: readonly JsonObject[], turn: Turn, inbox: Inbox): void {
    this.#end(turn);
    this.#questions = interrupts.map((each) => ({...each, surfaceId: SURFACE_PREFIX + randomId()}));
    for (const question of this.#questions) showQuestion(question, thread, turn, inbox);
  }

  /** Takes the answers in a turn. Gives nothing if no run is due, since other cards still wait. */
  answer(turn: Turn, action: A2uiAction | undefined): Resumption | undefined {
    const pressed = action?.surfaceId.startsWith(SURFACE_PREFIX) ? action : undefined;
    const {closed, answered} = pressed ? this.#takePress(pressed, turn) : this.#takeOther(turn);
    if (this.#questions.some(({given}) => !given)) return undefined;

    // After a failed try, the agent may refuse a run that addresses the interrupts or one that does
    // not. Other turns take turns at both, so that neither kind of agent locks the chat.
    const isDeliberate = Boolean(pressed) || answered.some((each) => !takesAnyWords(each));
    const isBare = !isDeliberate && this.#tried !== undefined && this.#tried.turnId !== turn.id;
    if (isBare) for (const question of closed) this.#cancel(question, turn);
    const carried = isBare ? [] : answered;
    const isResuming = !isBare && this.#questions.length > 0;
    const answeredIds = carried.map(({id}) => id);
    this.#tried = isResuming ? {turnId: turn.id, answeredIds} : undefined;
    return {
      ...(isResuming && this.#parametersWith(carried)),
      // Words stay out if they would stand between a tool's call and its result.
      isOnlyAnswer: Boolean(pressed) || carried.some(({toolCallId}) => toolCallId),
      ...this.#markSent(closed, turn),
    };
  }

  /** The last card's press also sends the answers that the others have been holding. */
  #takePress(action: A2uiAction, turn: Turn): Taken {
    const question = this.#questions.find(({surfaceId}) => surfaceId === action.surfaceId);
    const isLost = question && isResolved(question) && !this.#answerOf(question);
    if (!question || isLost || (question.given && question.given.by !== action.name)) {
      throw new NotSentError('This question can no longer be answered.');
    }
    const closed = question.given ? [] : [question];
    for (const each of closed) {
      this.#close(each, verdictOfPress(each, action, turn.locale), action.name, turn);
    }
    for (const each of this.#questions) {
      const isHeld = isResolved(each) && !each.given?.isSent;
      if (isHeld && !this.#answerOf(each)) this.#cancel(each, turn);
    }
    return {closed, answered: this.#questions.filter(isResolved)};
  }

  /** Words answer only cards that the person saw as they wrote, and none of which has an answer. */
  #takeOther(turn: Turn): Taken {
    const {id, text, locale} = turn;
    const isRetryOfAnswer = this.#tried?.turnId === id && this.#tried.answeredIds.length > 0;
    const isUntouched = this.#questions.every(({given}) => !given || given.by === id);
    const mayAnswer = text !== undefined && isUntouched && (!turn.isDelayed || isRetryOfAnswer);
    const closed = this.#questions.filter(({given}) => !given?.isSent);
    for (const question of closed) {
      if (mayAnswer) this.#close(question, verdictOfWords(question, text, locale), id, turn);
      else this.#cancel(question, turn);
    }
    const answered = this.#questions.filter((each) => isResolved(each) && each.given?.by === id);
    return {closed, answered};
  }

  /** There is none once it has expired, or a reload has taken its obscured value. */
  #answerOf(question: Question): ResumeEntry | undefined {
    if (hasExpired(question)) return undefined;
    const {surfaceId, given} = question;
    return hasSecret(question) ? this.#secretEntries.get(surfaceId) : given?.entry;
  }

  #parametersWith(answered: Question[]): Pick<Resumption, 'resume' | 'forwardedProps'> {
    const entries = this.#questions.map(
      (each) => (answered.includes(each) && this.#answerOf(each)) || cancellationOf(each.id),
    );
    if (!this.#questions[0].isCommand) return {resume: entries};
    const [{payload: resume}] = entries;
    return resume === undefined ? {} : {forwardedProps: {command: {resume}}};
  }

  /** Gives the ways to take that back. */
  #markSent(closed: Question[], turn: Turn): Pick<Resumption, 'onNotSent' | 'onRefused'> {
    const fresh = this.#questions.filter(({given}) => !given?.isSent);
    const mark = (isSent: boolean): void => {
      for (const {given} of fresh) if (given) given.isSent = isSent;
    };
    const reopen = (questions: Question[]): void => {
      for (const question of questions) {
        delete question.given;
        turn.redraw(reopeningMessages(question.surfaceId));
      }
    };
    mark(true);
    return {
      onNotSent: () => {
        mark(false);
        reopen(closed);
      },
      // A form's values may need putting right. A decision has none, and may have been acted on.
      onRefused: () => reopen(fresh.filter((question) => !isDecided(question))),
    };
  }

  /** No answer can be tried again from now on, so a card whose answer is in doubt says so itself. */
  #end(turn: Turn): void {
    for (const question of this.#questions) {
      const {surfaceId} = question;
      turn.dropFailures(surfaceId);
      if (!isResolved(question) || this.#tried?.answeredIds.includes(question.id)) continue;
      turn.redraw(warningMessages(surfaceId, interruptLabel(turn.locale, 'answerInDoubt')));
    }
    this.restore(undefined);
  }

  #cancel(question: Question, turn: Turn): void {
    this.#close(question, cancellingVerdict(question, turn.locale), turn.id, turn);
  }

  #close(question: Question, {entry, summary}: Verdict, by: string, turn: Turn): void {
    const {surfaceId} = question;
    if (hasSecret(question)) this.#secretEntries.set(surfaceId, entry);
    const {interruptId, status} = entry;
    question.given = {entry: hasSecret(question) ? {interruptId, status} : entry, by};
    turn.dropFailures(surfaceId);
    turn.redraw(closingMessages(surfaceId, summary));
  }
}
