import {parseJson} from '../../../protocol/framing/parse-json.js';
import type {A2uiAction} from '../../../protocol/messages.js';
import {toText} from '../../../util/coerce.js';
import {clone, isObject, type JsonObject} from '../../../util/json.js';
import {randomId} from '../../../util/random-id.js';
import type {Inbox, Turn} from '../../transport.js';
import {stringAt} from '../../wire.js';
import {VERSION} from '../activities.js';
import {findToolCall} from '../history.js';
import {cancellationOf, type ResumeEntry} from '../runner.js';
import {type Answer, answerFromInputs, answerFromWords, payloadOf, summaryOf} from './answers.js';
import {catalogForCards, closingMessages, openingMessages} from './card.js';
import {type Form, formOf, labelFor} from './form.js';
import {hasExpired, type Interrupt} from './interrupt.js';
import {interruptLabel} from './labels.js';

/** An interrupt on the page. It has its `entry` once its card has closed. */
type Question = Interrupt & {surfaceId: string; entry?: ResumeEntry};

/** The turn that has sent the answers, and has not seen its run finish. */
type Try = {turnId: string; isOnlyAnswer: boolean};

/** This is a stored format. */
export type SavedPause = {questions: Question[]; tried?: Try};

/** What a turn makes of one open question. */
interface Verdict {
  readonly question: Question;
  readonly entry: ResumeEntry;
  readonly summary: string[];
}

/** What the interrupts add to a run. */
export interface Resumption {
  readonly resume?: ResumeEntry[];
  readonly forwardedProps?: object;
  /** The turn says nothing beyond `resume`, so its words or its action stay out of the run. */
  readonly isOnlyAnswer: boolean;
  onAccepted(): void;
}

const SURFACE_PREFIX = 'ag-ui-interrupt-';

/** The tool and its arguments, so that the person sees what they approve. */
function detailsOf({toolCallId, details}: Interrupt, thread: readonly JsonObject[]): string[] {
  const call = toolCallId ? findToolCall(thread, toolCallId)?.function : undefined;
  const name = stringAt(call, 'name');
  const values = details ?? parseJson(stringAt(call, 'arguments') ?? '');
  const entries = isObject(values) ? Object.entries(values) : [];
  const lines = entries.map(([key, value]) => `${labelFor(key)}: ${toText(value)}`);
  return name ? [labelFor(name), ...lines] : lines;
}

function answerIn(turn: Turn, action: A2uiAction | undefined, form: Form): Answer | undefined {
  if (turn.text !== undefined) return answerFromWords(form, turn.text, turn.locale);
  if (!action || action.name === 'skipAnswer') return undefined;
  return answerFromInputs(form, action.context, action.name === 'approve');
}

/** `action` is from the question's own card. */
function verdictOn(question: Question, turn: Turn, action: A2uiAction | undefined): Verdict {
  const form = formOf(question.schema);
  const isLate = hasExpired(question);
  const answer = isLate ? undefined : answerIn(turn, action, form);
  if (!answer) {
    const summary = [interruptLabel(turn.locale, isLate ? 'questionExpired' : 'notAnswered')];
    return {question, entry: cancellationOf(question.id), summary};
  }
  const entry: ResumeEntry = {
    interruptId: question.id,
    status: 'resolved',
    payload: payloadOf(answer),
  };
  return {question, entry, summary: summaryOf(answer, form, turn.locale)};
}

const hasSecret = ({schema}: Question): boolean =>
  formOf(schema).fields.some(({kind}) => kind === 'secret');

function takesAnyWords({schema}: Question): boolean {
  const {decision, fields} = formOf(schema);
  return !decision && fields.some(({kind}) => kind === 'text');
}

/** The interrupts that a thread waits on. The next run has to answer or cancel all of them. */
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
    const {locale} = turn;
    const catalog = catalogForCards(turn.catalogs(VERSION));
    this.restore(undefined);
    this.#questions = interrupts.map((each) => ({...each, surfaceId: SURFACE_PREFIX + randomId()}));
    for (const question of this.#questions) {
      const {
        surfaceId,
        schema,
        isCommand,
        message = interruptLabel(locale, 'agentWaits'),
      } = question;
      const details = detailsOf(question, thread);
      const card = {surfaceId, message, details, form: formOf(schema), canSkip: !isCommand};
      if (catalog) inbox.messages(openingMessages(card, catalog.id, locale));
      else inbox.text(message, surfaceId);
    }
  }

  /** Takes the answers in a turn. Gives nothing if no run is due: other cards wait, or its own has closed. */
  answer(turn: Turn, action: A2uiAction | undefined, inbox: Inbox): Resumption | undefined {
    const pressed = action?.surfaceId.startsWith(SURFACE_PREFIX) ? action : undefined;
    const open = this.#questions.filter(({entry}) => !entry);
    const addressed = open.filter(({surfaceId}) => !pressed || surfaceId === pressed.surfaceId);
    const tried = this.#tried;
    const isRetry = turn.id === tried?.turnId;
    if (pressed && !addressed.length && !isRetry) return undefined;

    const verdicts = addressed.map((question) => verdictOn(question, turn, pressed));
    const resolved = verdicts.filter(({entry}) => entry.status === 'resolved');
    const entries = this.#entriesWith(verdicts);
    // The cards stay open until then, so that a refused answer can be put right.
    const onAccepted = (): void => {
      for (const verdict of verdicts.splice(0)) this.#close(verdict, turn, inbox);
    };
    if (addressed.length < open.length) {
      onAccepted();
      return undefined;
    }

    // After a failed try, the agent may refuse a run with answers or one without. New words take
    // turns at both, so that neither kind of agent locks the chat.
    const isDeliberate =
      Boolean(pressed) || resolved.some(({question}) => !takesAnyWords(question));
    this.#tried = undefined;
    if (!entries.length || (tried && !isRetry && !isDeliberate)) {
      return {isOnlyAnswer: false, onAccepted};
    }

    // Words stay out if they would stand between a tool's call and its result.
    const isOnlyAnswer = isRetry
      ? tried.isOnlyAnswer
      : Boolean(pressed) || resolved.some(({question}) => question.toolCallId);
    this.#tried = {turnId: turn.id, isOnlyAnswer};
    if (!this.#questions[0].isCommand) return {resume: entries, isOnlyAnswer, onAccepted};
    const resume = entries[0].payload ?? turn.text;
    return {
      ...(resume !== undefined && {forwardedProps: {command: {resume}}}),
      isOnlyAnswer,
      onAccepted,
    };
  }

  #entriesWith(verdicts: readonly Verdict[]): ResumeEntry[] {
    return this.#questions.flatMap((question) => {
      const fresh = verdicts.find((verdict) => verdict.question === question)?.entry;
      const entry = fresh ?? this.#secretEntries.get(question.surfaceId) ?? question.entry;
      return hasExpired(question) ? cancellationOf(question.id) : (entry ?? []);
    });
  }

  #close({question, entry, summary}: Verdict, turn: Turn, inbox: Inbox): void {
    const {id, surfaceId} = question;
    if (hasSecret(question)) this.#secretEntries.set(surfaceId, entry);
    question.entry = hasSecret(question) ? cancellationOf(id) : entry;
    if (turn.hasSurface(surfaceId)) inbox.messages(closingMessages(surfaceId, summary));
  }
}
