// Stands in for a model. Like one, it sees only the prompt and answers with text.
import {block} from '../shared/model.js';
import {REASONS} from './facts.js';

const WORDS = {
  useForm: 'Please fill in the form above, and I will take it from there.',
  orderId: 'What is your order id?',
  reason: 'Why are you returning the book?',
  photo: 'Please send a link to a photo of the book.',
};

function returnForm(hasPhoto) {
  const options = JSON.stringify([...REASONS]);
  const fields = [
    String.raw`TextField(label="Order id", value=$/return/orderId, checks=[?regex(r"^BBS-\d{4}$", "Enter the whole id, such as BBS-1042.")])`,
    `ChoicePicker(label="Reason", value=$/return/reason, options=${options}, displayStyle="chips", checks=[?required("Choose a reason.")])`,
  ];
  const context = ['orderId: $/return/orderId', 'reason: $/return/reason'];
  if (hasPhoto) {
    fields.push(
      'PhotoUpload("Photo of the book", $/return/photo, checks=[?required("Add a photo.")])',
    );
    context.push('photo: $/return/photo');
  }
  const submit = `Button("Start the return", action=Event("submit_return", {${context.join(', ')}}), variant="primary")`;
  return `root = Card([${[...fields, submit].join(', ')}])`;
}

export function script({system, request}) {
  const [, step] = /^Step (\w+):/m.exec(system);
  if (step !== 'form') return WORDS[step];
  const [, surfaceId] = /on the surface "(.*?)"/.exec(system);
  const words = request.startsWith('The client rejected')
    ? 'That form could not be shown. Here it is again.'
    : 'Sorry about that! Let us start your return.';
  const hasPhoto = /^PhotoUpload\(/m.test(system);
  return `${words}\n${block(surfaceId, returnForm(hasPhoto))}`;
}
