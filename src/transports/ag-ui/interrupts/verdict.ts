// What a press or the person's words make of one interrupt.
import type {A2uiAction} from '../../../protocol/messages.js';
import type {Json} from '../../../util/json.js';
import {cancellationOf, type ResumeEntry} from '../runner.js';
import {type Answer, answerFromInputs, answerFromWords, payloadOf, summaryOf} from './answers.js';
import {type Form, formOf} from './form.js';
import {hasExpired, type Interrupt} from './interrupt.js';
import {interruptLabel} from './labels.js';

export interface Verdict {
  readonly entry: ResumeEntry;
  /** What its card says in place of the controls. */
  readonly summary: string[];
}

function resolution({id}: Interrupt, payload: Json): ResumeEntry {
  return {interruptId: id, status: 'resolved', payload};
}

export function cancellingVerdict(interrupt: Interrupt, locale: string): Verdict {
  const label = hasExpired(interrupt) ? 'questionExpired' : 'notAnswered';
  return {entry: cancellationOf(interrupt.id), summary: [interruptLabel(locale, label)]};
}

function verdictOf(
  interrupt: Interrupt,
  form: Form,
  answer: Answer | undefined,
  locale: string,
): Verdict {
  if (!answer || hasExpired(interrupt)) return cancellingVerdict(interrupt, locale);
  const summary = summaryOf(answer, form, locale);
  return {entry: resolution(interrupt, payloadOf(answer)), summary};
}

export function verdictOfPress(interrupt: Interrupt, action: A2uiAction, locale: string): Verdict {
  if (action.name === 'skipAnswer') return cancellingVerdict(interrupt, locale);
  const form = formOf(interrupt.schema);
  const answer = answerFromInputs(form, action.context, action.name === 'approve');
  return verdictOf(interrupt, form, answer, locale);
}

export function verdictOfWords(interrupt: Interrupt, words: string, locale: string): Verdict {
  const form = formOf(interrupt.schema);
  const answer = answerFromWords(form, words, locale);
  // A command cannot be cancelled, so it gets the words, unless they could pass for a "yes".
  if (answer || !interrupt.isCommand || form.decision) {
    return verdictOf(interrupt, form, answer, locale);
  }
  const summary = [`${interruptLabel(locale, 'yourAnswer')}: ${words}`];
  return {entry: resolution(interrupt, words), summary};
}
