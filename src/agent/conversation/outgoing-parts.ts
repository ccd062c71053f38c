import {messagesOf, type Part} from '../parts.js';
import {type Finding, isError} from '../validation/finding.js';
import type {ClientOptions} from '../validation/options.js';
import {validateMessages} from '../validation/validate-messages.js';
import type {AgentAnswer} from './agent-options.js';
import type {Negotiated} from './negotiate.js';

function partsIn(answer: AgentAnswer): readonly Part[] {
  if (typeof answer === 'string') return [{text: answer}];
  return 'parts' in answer ? answer.parts : answer;
}

/** The parts that a client can show, in its version. Throws if it can show none of a UI. */
export function partsForClient(answer: AgentAnswer, {catalog, version}: Negotiated): Part[] {
  const given = partsIn(answer);
  const parts = given.flatMap((part): Part[] => {
    if ('text' in part) return [part];
    if (!Array.isArray(part.messages)) {
      throw new TypeError('A part of an answer must be {text} or {messages: [...]}.');
    }
    if (!catalog || !part.messages.length) return [];
    return [{messages: part.messages.map((message) => ({...message, version}))}];
  });
  if (!parts.length && messagesOf(given).length) {
    throw new Error('This client shows only text, and the answer has none: check "turn.catalog".');
  }
  return parts;
}

function describeFinding({index, path, message}: Finding): string {
  return `message ${index + 1} at ${path || '/'}: ${message}`;
}

/** Throws if `validateMessages` finds an error. */
export function assertValid(parts: readonly Part[], client: ClientOptions): void {
  const errors = validateMessages(messagesOf(parts), client).filter(isError);
  if (!errors.length) return;
  throw new Error(`The answer is not valid A2UI: ${errors.map(describeFinding).join(' ')}`);
}
