// The help desk's agent. Code keeps the case and decides the refund.
// The model writes the form and the questions.
import {readFileSync} from 'node:fs';
import {basicCatalog, createExecutor, defineCatalog} from 'a2ui-surface/agent';
import {firstMissing, isCancel, readForm, readWords} from './facts.js';
import {inPlaceOfForm, refundInPlaceOfForm, refundInWords, surfaceOf} from './notices.js';
import {streamForm, writeQuestion} from './questions.js';
import {remember} from './remember.js';

export const storeCatalog = defineCatalog({
  schema: JSON.parse(readFileSync(new URL('returns-catalog.json', import.meta.url), 'utf8')),
  extends: basicCatalog,
});
export const catalogs = [storeCatalog, basicCatalog];

const FIRST_CASE_NUMBER = 2041;

/**
 * A case is never changed in place: each step gives its state and the parts still to send, so a
 * turn that fails or is stopped leaves the case as it was.
 */
const newCase = (number) => ({
  caseId: `CASE-${number}`,
  /** `open`, `refunded` or `cancelled`. */
  status: 'open',
  facts: {},
  hasForm: false,
  /** The fact that the last answer asked for in words. */
  asked: undefined,
  /** The messages whose answers gave the case's number, and asked the last question. */
  announcedTo: undefined,
  askedOf: undefined,
});

const isRejection = ({clientErrors}) => clientErrors.some(({code}) => code === 'VALIDATION_FAILED');

/** The case as the page knows it. An answer that was stopped or rejected never got there. */
function asSeenByPage(state, turn) {
  const {unanswered = [], surfaceIds} =
    turn.request.userMessage.metadata?.a2uiSurfaceDelivery ?? {};
  const wasMissed = (messageId) => Array.isArray(unanswered) && unanswered.includes(messageId);
  // The executor may add a suffix to the id. Another maker's client lists no surfaces at all.
  const isForm = (id) => String(id).startsWith(surfaceOf(state.caseId));
  const isOnPage = !Array.isArray(surfaceIds) || surfaceIds.some(isForm);
  return {
    ...state,
    hasForm: turn.actions.length > 0 || (state.hasForm && isOnPage && !isRejection(turn)),
    announcedTo: wasMissed(state.announcedTo) ? undefined : state.announcedTo,
    asked: wasMissed(state.askedOf) ? undefined : state.asked,
  };
}

const hasFacts = ({facts}) => Object.keys(facts).length > 0;

function refund(state) {
  const part = state.hasForm ? refundInPlaceOfForm(state) : {text: refundInWords(state)};
  return {state: {...state, status: 'refunded', hasForm: false}, parts: [part]};
}

function cancel(state) {
  const text = `Case ${state.caseId} is cancelled, and nothing is refunded. Write again to open a new one.`;
  const part = state.hasForm ? inPlaceOfForm(state, text) : {text};
  return {state: {...state, status: 'cancelled', hasForm: false}, parts: [part]};
}

async function ask(state, turn, {model, refusal}) {
  const {caseId, facts} = state;
  const step = state.hasForm && !hasFacts(state) ? 'useForm' : firstMissing(facts);
  const question = await writeQuestion(turn, {model, caseId, step});
  const words = {text: refusal ? `${refusal} ${question}` : question};
  const asking = {...state, asked: step === 'useForm' ? undefined : step, askedOf: turn.messageId};
  // A form with a refused value stays, so that it can be corrected.
  const isFormDone = turn.actions.length > 0 && !refusal;
  if (!isFormDone) return {state: asking, parts: [words]};
  const receipt = inPlaceOfForm(state, `We have your details for order ${facts.orderId}.`);
  return {state: {...asking, hasForm: false}, parts: [receipt, words]};
}

/** What one turn makes of a case, and the answer to it. */
async function advance(before, turn, {model, photos}) {
  if (before.status === 'refunded') return refund(before);
  if (isCancel(turn.text)) return cancel(before);
  const form = turn.actions.find(({name}) => name === 'submit_return')?.context;
  const {facts, refusal} = form ? readForm(form, photos) : readWords(turn.text, before.asked);
  const state = {...before, facts: {...before.facts, ...facts}};
  if (!firstMissing(state.facts)) return refund(state);

  // No refund has been made, so asking the model again does no harm.
  await turn.allowRetry();
  if (!state.announcedTo) await turn.send(`I have opened case ${state.caseId}.`);
  const isInWords = state.asked !== undefined || hasFacts(state);
  if (turn.catalog && !state.hasForm && !isInWords) {
    const hasForm = await streamForm(turn, {model, caseId: state.caseId});
    if (hasForm) return {state: {...state, hasForm}, parts: []};
  }
  return ask(state, turn, {model, refusal});
}

export function createAgent(model, photos) {
  const cases = new Map();
  let caseCount = 0;

  function caseOf(contextId) {
    const known = cases.get(contextId);
    if (known && known.status !== 'cancelled') return known;
    const opened = newCase(FIRST_CASE_NUMBER + caseCount);
    caseCount++;
    return remember(cases, contextId, opened);
  }

  async function respond(turn) {
    const hasSpoken = Boolean(turn.text) || turn.actions.length > 0;
    if (!hasSpoken && !isRejection(turn)) return [];
    const {contextId} = turn.request;
    const before = asSeenByPage(caseOf(contextId), turn);
    const isOldForm = turn.actions.some(({surfaceId}) => surfaceId !== surfaceOf(before.caseId));
    if (isOldForm) return 'That form belongs to a case that is cancelled. Write to open a new one.';
    const {state, parts} = await advance(before, turn, {model, photos});
    const announcedTo = state.announcedTo ?? turn.messageId;
    remember(cases, contextId, {...state, announcedTo});
    return parts;
  }

  return createExecutor({catalogs, respond});
}
