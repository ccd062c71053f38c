// Stands in for a model. Like one, it sees only the prompt and answers with text.
import {createSurface, updateComponents, updateDataModel} from 'a2ui-surface/agent';
import {block} from '../shared/model.js';
import {SURFACE} from './agent.js';

const WORDS = {
  useForm: 'Please fill in the form above, and I will take it from there.',
  orderId: 'Sorry about that! I have opened case CASE-2041. What is your order id?',
  unknownOrder: 'I cannot find that order. The id is on your invoice, and looks like BBS-1042.',
  reason: 'Found it. Why are you returning the book?',
  photo: 'Thank you. Last, please send a link to a photo of the book.',
};

const at = (name) => ({path: `/return/${name}`});
const required = (name, message) => [
  {condition: {call: 'required', args: {value: at(name)}}, message},
];

function returnForm(catalogId, hasPhoto) {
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
      options: [
        {label: 'Damaged', value: 'damaged'},
        {label: 'Wrong book', value: 'wrong_book'},
        {label: 'Not needed', value: 'not_needed'},
      ],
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
    createSurface(SURFACE, catalogId),
    updateComponents(SURFACE, [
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
    updateDataModel(SURFACE, '/return', {
      caseId: 'CASE-2041',
      orderId: '',
      reason: [],
      photo: null,
    }),
  ];
}

export function script({system, request}) {
  const [, step] = /^Step (\w+):/m.exec(system);
  const catalogId = /"catalogId":"(.*?)"/.exec(system)?.[1];
  if (step !== 'form' || !catalogId) return WORDS[step] ?? WORDS.orderId;
  const words = request.startsWith('The client rejected')
    ? 'That form could not be shown. Here it is again.'
    : 'Sorry about that! I have opened case CASE-2041. This form starts your return.';
  const hasPhoto = /^PhotoUpload /m.test(system);
  return `${words}\n${block(returnForm(catalogId, hasPhoto))}`;
}
