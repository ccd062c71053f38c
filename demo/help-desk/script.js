// Stands in for a model. Like one, it sees only the prompt and answers with text.
import {createSurface, updateComponents, updateDataModel} from 'a2ui-surface/agent';
import {block} from '../shared/model.js';
import {REASONS} from './facts.js';

const WORDS = {
  useForm: 'Please fill in the form above, and I will take it from there.',
  orderId: 'What is your order id?',
  reason: 'Why are you returning the book?',
  photo: 'Please send a link to a photo of the book.',
};

const at = (name) => ({path: `/return/${name}`});
const required = (name, message) => [
  {condition: {call: 'required', args: {value: at(name)}}, message},
];

function returnForm({surfaceId, catalogId, hasPhoto}) {
  const fields = [
    {
      id: 'order_id',
      component: 'TextField',
      label: 'Order id',
      value: at('orderId'),
      checks: [
        {
          condition: {call: 'regex', args: {value: at('orderId'), pattern: '^BBS-\\d{4}$'}},
          message: 'Enter the whole id, such as BBS-1042.',
        },
      ],
    },
    {
      id: 'reason',
      component: 'ChoicePicker',
      label: 'Reason',
      displayStyle: 'chips',
      value: at('reason'),
      checks: required('reason', 'Choose a reason.'),
      options: [...REASONS].map(([value, label]) => ({label, value})),
    },
  ];
  const context = {orderId: at('orderId'), reason: at('reason')};
  if (hasPhoto) {
    fields.push({
      id: 'photo',
      component: 'PhotoUpload',
      label: 'Photo of the book',
      value: at('photo'),
      checks: required('photo', 'Add a photo.'),
    });
    context.photo = at('photo');
  }
  return [
    createSurface(surfaceId, catalogId),
    updateComponents(surfaceId, [
      {id: 'root', component: 'Card', child: 'form'},
      {id: 'form', component: 'Column', children: [...fields.map(({id}) => id), 'submit']},
      ...fields,
      {
        id: 'submit',
        component: 'Button',
        variant: 'primary',
        child: 'submit_label',
        action: {event: {name: 'submit_return', context}},
      },
      {id: 'submit_label', component: 'Text', text: 'Start the return'},
    ]),
    updateDataModel(surfaceId, '/return', {orderId: '', reason: [], photo: null}),
  ];
}

export function script({system, request}) {
  const [, step] = /^Step (\w+):/m.exec(system);
  if (step !== 'form') return WORDS[step];
  const [, catalogId] = /"catalogId":"(.*?)"/.exec(system);
  const [, surfaceId] = /on the surface "(.*?)"/.exec(system);
  const words = request.startsWith('The client rejected')
    ? 'That form could not be shown. Here it is again.'
    : 'Sorry about that! Let us start your return.';
  const hasPhoto = /^PhotoUpload /m.test(system);
  return `${words}\n${block(returnForm({surfaceId, catalogId, hasPhoto}))}`;
}
