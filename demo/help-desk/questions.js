// What the model is asked to write: the form, and the questions in words.
import {REASONS} from './facts.js';
import {surfaceOf} from './notices.js';

const QUESTIONS = {
  useForm: 'Answer briefly. The form is showing already, so point to it.',
  orderId: 'Ask for the order id.',
  reason: 'Ask why the book is being returned.',
  photo: 'Ask for a link to a photo of the book.',
};

/** Code reads these answers, so code offers them. */
const WAYS_OUT = {
  useForm: 'You can also say “no photo” or “cancel”.',
  orderId: 'You can also say “cancel”.',
  reason: 'You can also say “cancel”.',
  photo: 'You can also say “no photo” or “cancel”.',
};

const instructions = (caseId, step, task) =>
  `You are the help desk of Belgavi's Book Store, on case ${caseId}, a return. Never promise a refund.
Step ${step}: ${task}`;

const formTask = (surfaceId) =>
  `Show the return form, on the surface "${surfaceId}": start its block with surface("${surfaceId}").
It has an order id, checked against ^BBS-\\d{4}$,
a choice of reason with the values ${[...REASONS.keys()].join(', ')}, and a photo if the catalog has a component for that.
Bind them under /return. Its button raises "submit_return" with orderId, reason and any photo.`;

function checkForm(messages, surfaceId) {
  const records = messages.flatMap(({updateComponents: update}) =>
    update?.surfaceId === surfaceId ? update.components : [],
  );
  const submit = records.find(({action}) => action?.event?.name === 'submit_return');
  const context = submit?.action.event.context;
  if (context?.orderId && context.reason) return [];
  return [
    `The surface "${surfaceId}" needs a button that raises "submit_return" with orderId and reason.`,
  ];
}

/** Sends the form as it is written. Tells whether the model wrote a valid one. */
export async function streamForm(turn, {model, caseId}) {
  const surfaceId = surfaceOf(caseId);
  const {fellBack} = await turn.stream({
    model,
    system: instructions(caseId, 'form', formTask(surfaceId)),
    check: (messages) => checkForm(messages, surfaceId),
    // The model's own last words might speak of the form that it has failed to write.
    fallback: '',
  });
  return !fellBack;
}

export async function writeQuestion(turn, {model, caseId, step}) {
  const isReportOnly = !turn.text && !turn.actions.length;
  const {text} = await turn.generate({
    model,
    system: instructions(caseId, step, `${QUESTIONS[step]} Use words only.`),
    check: (messages) => (messages.length ? ['Use words only.'] : []),
    clientErrors: [],
    ...(isReportOnly && {prompt: 'The form could not be shown.'}),
  });
  return `${text} ${WAYS_OUT[step]}`;
}
