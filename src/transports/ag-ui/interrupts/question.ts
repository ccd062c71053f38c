import {parseJson} from '../../../protocol/framing/parse-json.js';
import {toText} from '../../../util/coerce.js';
import {isObject, type JsonObject} from '../../../util/json.js';
import type {Inbox, Turn} from '../../transport.js';
import {stringAt} from '../../wire.js';
import {VERSION} from '../activities.js';
import {findToolCall} from '../history.js';
import type {ResumeEntry} from '../runner.js';
import {catalogForCards, openingMessages} from './card.js';
import {formOf, labelFor} from './form.js';
import type {Interrupt} from './interrupt.js';
import {interruptLabel} from './labels.js';

/** What the person has made of a question. This is a stored format. */
type Given = {
  entry: ResumeEntry;
  /** The name of the button that gave it, or the id of the turn that did so from outside the card. */
  by: string;
  /** The agent may have it. */
  isSent?: boolean;
};

/** An interrupt on the page. Its card is open until it has `given`. This is a stored format. */
export type Question = Interrupt & {surfaceId: string; given?: Given};

export const isResolved = ({given}: Question): boolean => given?.entry.status === 'resolved';

export const isDecided = (question: Question): boolean =>
  isResolved(question) && formOf(question.schema).decision !== undefined;

export const hasSecret = ({schema}: Question): boolean =>
  formOf(schema).fields.some(({kind}) => kind === 'secret');

export function takesAnyWords({schema}: Question): boolean {
  const {decision, fields} = formOf(schema);
  return !decision && fields.some(({kind}) => kind === 'text');
}

/** The tool and its arguments, so that the person sees what they approve. */
function detailsOf({toolCallId, details}: Interrupt, thread: readonly JsonObject[]): string[] {
  const call = toolCallId ? findToolCall(thread, toolCallId)?.function : undefined;
  const name = stringAt(call, 'name');
  const values = details ?? parseJson(stringAt(call, 'arguments') ?? '');
  const entries = isObject(values) ? Object.entries(values) : [];
  const lines = entries.map(([key, value]) => `${labelFor(key)}: ${toText(value)}`);
  return name ? [labelFor(name), ...lines] : lines;
}

/** As a card, or as words on a page that cannot draw one. */
export function showQuestion(
  question: Question,
  thread: readonly JsonObject[],
  turn: Turn,
  inbox: Inbox,
): void {
  const {locale} = turn;
  const {surfaceId, schema, isCommand, message = interruptLabel(locale, 'agentWaits')} = question;
  const catalog = catalogForCards(turn.catalogs(VERSION));
  const details = detailsOf(question, thread);
  const card = {surfaceId, message, details, form: formOf(schema), canSkip: !isCommand};
  if (catalog) inbox.messages(openingMessages(card, catalog.id, locale));
  else inbox.text(message, surfaceId);
}
