// The help desk's agent. Code keeps the case and decides the refund.
// The model writes the form and the questions.
import {readFileSync} from 'node:fs';
import {basicCatalog, createExecutor, defineCatalog, updateComponents} from 'a2ui-surface/agent';

export const SURFACE = 'return_CASE-2041';
export const storeCatalog = defineCatalog({
  schema: JSON.parse(readFileSync(new URL('returns-catalog.json', import.meta.url), 'utf8')),
  extends: basicCatalog,
});
export const catalogs = [storeCatalog, basicCatalog];

const REFUNDS = new Map([['BBS-1042', 349]]);
const FACTS = ['orderId', 'reason', 'photo'];
const MOST_KEPT = 1000;
const LONGEST_REASON = 200;
const ROLE =
  "You are the help desk of Belgavi's Book Store, on case CASE-2041, a return. Never promise a refund.";

const STEPS = {
  form: `Show the return form, on the surface "${SURFACE}". It has an order id, checked against ^BBS-\\d{4}$, a choice of reason, and a photo if
the catalog has a component for that. Bind them under /return. Its button raises "submit_return" with orderId, reason and any photo.`,
  useForm: 'Answer briefly, in words only. The form is showing already, so point to it.',
  orderId: 'Ask for the order id, in words only.',
  unknownOrder: 'Say that there is no such order, and that ids look like BBS-1042. Use words only.',
  reason: 'Ask why the book is being returned, in words only.',
  photo: 'Ask for a link to a photo of the book, in words only.',
};

/** The demo has no database, so the oldest entry makes room. */
export function remember(map, key, value) {
  if (map.size >= MOST_KEPT) map.delete(map.keys().next().value);
  map.set(key, value);
  return value;
}

function factsInForm({orderId, reason, photo}, photos) {
  return {
    orderId,
    reason: Array.isArray(reason) ? reason[0] : reason,
    photo: photos.has(photo?.id) ? photo.id : undefined,
  };
}

function factsInAnswer(text, asked) {
  switch (asked) {
    case 'orderId':
    case 'unknownOrder':
      return {orderId: /BBS-\d+/i.exec(text)?.[0].toUpperCase() ?? text};
    case 'reason':
      return {reason: text.slice(0, LONGEST_REASON)};
    case 'photo':
      return {photo: /https?:\/\/\S{1,200}/.exec(text)?.[0]};
    default:
      return {};
  }
}

/** What a turn adds to the case: a form's values, or the answer to the one open question. */
function factsIn({actions, text}, asked, photos) {
  const form = actions.find(({name}) => name === 'submit_return')?.context;
  return form ? factsInForm(form, photos) : factsInAnswer(text, asked);
}

function nextStep({catalog, clientErrors, actions}, {facts, step}) {
  const needsForm = !step || clientErrors.length > 0;
  if (catalog && needsForm) return 'form';
  const isFormShowing = step === 'form' || step === 'useForm';
  if (catalog && isFormShowing && actions.length === 0) return 'useForm';
  if (facts.orderId && !REFUNDS.has(facts.orderId)) return 'unknownOrder';
  return FACTS.find((fact) => !facts[fact]) ?? 'done';
}

/** A new root and one Text take the form's place. */
const replaceForm = (text) => ({
  messages: [
    updateComponents(SURFACE, [
      {id: 'root', component: 'Card', child: 'outcome'},
      {id: 'outcome', component: 'Text', text},
    ]),
  ],
});

function checkForm(messages) {
  const records = messages.flatMap(({updateComponents: update}) =>
    update?.surfaceId === SURFACE ? update.components : [],
  );
  const submit = records.find(({action}) => action?.event?.name === 'submit_return');
  const context = submit?.action.event.context;
  if (context?.orderId && context.reason) return [];
  return [
    `The surface "${SURFACE}" needs a button that raises "submit_return" with orderId and reason.`,
  ];
}

const refundNotice = (orderId) =>
  `**Your refund of ₹${REFUNDS.get(orderId)} is on its way.**\n\n` +
  `We have accepted the return of order ${orderId}, and closed case CASE-2041.`;

export function createAgent(model, photos) {
  const cases = new Map();

  async function respond(turn) {
    const {contextId} = turn.request;
    const state = cases.get(contextId) ?? remember(cases, contextId, {facts: {}});
    if (state.step === 'done') return 'Case CASE-2041 is closed, and your refund is on its way.';
    Object.assign(state.facts, factsIn(turn, state.step, photos));
    const step = nextStep(turn, state);
    const isSubmit = turn.actions.length > 0;

    if (step === 'done') {
      state.step = step;
      const text = refundNotice(state.facts.orderId);
      return isSubmit ? [replaceForm(text)] : text;
    }
    const {parts, messages} = await turn.generate({
      model,
      system: `${ROLE}\nStep ${step}: ${STEPS[step]}`,
      check: step === 'form' ? checkForm : undefined,
    });
    // Without a valid form, the case goes on in words.
    state.step = step === 'form' && !messages.length ? 'orderId' : step;
    return isSubmit && step === 'photo'
      ? [replaceForm(`We have your details for order ${state.facts.orderId}.`), ...parts]
      : parts;
  }

  return createExecutor({catalogs, respond});
}
