// The help desk's agent. Code keeps the case and decides the refund; the model writes the form and the questions.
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

/** What a turn adds to the case: all of a form's values, or the answer to the one open question. */
function factsIn({actions, text}, asked, photos) {
  const context = actions.find(({name}) => name === 'submit_return')?.context;
  if (context)
    return {
      orderId: context.orderId,
      reason: [context.reason].flat()[0],
      photo: photos.has(context.photo?.id) ? context.photo.id : undefined,
    };
  if (asked === 'orderId' || asked === 'unknownOrder')
    return {orderId: /BBS-\d+/i.exec(text)?.[0].toUpperCase() ?? text};
  if (asked === 'reason') return {reason: text.slice(0, 200)};
  return asked === 'photo' ? {photo: /https?:\/\/\S{1,200}/.exec(text)?.[0]} : {};
}

function nextStep({catalog, clientErrors, actions}, {facts, step}) {
  if (catalog && (!step || clientErrors.length)) return 'form';
  if (catalog && !actions.length && (step === 'form' || step === 'useForm')) return 'useForm';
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
  const context = records.find(({action}) => action?.event?.name === 'submit_return')?.action.event
    .context;
  return context?.orderId && context.reason
    ? []
    : [
        `The surface "${SURFACE}" needs a button that raises "submit_return" with orderId and reason.`,
      ];
}

export function createAgent(model, photos) {
  const cases = new Map();

  async function respond(turn) {
    const state =
      cases.get(turn.request.contextId) ?? remember(cases, turn.request.contextId, {facts: {}});
    if (state.step === 'done') return 'Case CASE-2041 is closed, and your refund is on its way.';
    Object.assign(state.facts, factsIn(turn, state.step, photos));
    const step = nextStep(turn, state);
    const isSubmit = turn.actions.length > 0;

    if (step === 'done') {
      state.step = step;
      const {orderId} = state.facts;
      const text = `**Your refund of ₹${REFUNDS.get(orderId)} is on its way.**\n\nWe have accepted the return of order ${orderId}, and closed case CASE-2041.`;
      return isSubmit ? [replaceForm(text)] : text;
    }
    const system = `You are the help desk of Belgavi's Book Store, on case CASE-2041, a return. Never promise a refund.\nStep ${step}: ${STEPS[step]}`;
    const {parts, messages} = await turn.generate({
      model,
      system,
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
