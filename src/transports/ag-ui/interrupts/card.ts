// An interrupt as a surface, so that it has the page's looks, checks, retries and saving.
import type {Catalog} from '../../../catalog/catalog.js';
import {SPECIFICATION} from '../../../catalog/inline.js';
import type {Json, JsonObject} from '../../../util/json.js';
import {VERSION} from '../activities.js';
import type {Form} from './form.js';
import {initialValueOf, inputFor} from './inputs.js';
import {interruptLabel} from './labels.js';

export interface Card {
  readonly surfaceId: string;
  readonly message: string;
  /** Plain lines that say what it is about. */
  readonly details: readonly string[];
  readonly form: Form;
  readonly canSkip: boolean;
}

/** Each is also the name of its action, and the key of its label. */
type ButtonName = 'approve' | 'decline' | 'submitAnswer' | 'skipAnswer';

/** By its id, the row is known again when a card reopens, and so are the presses in it. */
const OPEN = [{id: 'controls'}];

const COMPONENTS = [
  'Card',
  'Column',
  'Row',
  'Text',
  'Button',
  'TextField',
  'CheckBox',
  'ChoicePicker',
  'DateTimeInput',
];

/** The first that builds on the basic catalog, so that an app's own elements draw the card. */
export function catalogForCards(catalogs: readonly Catalog[]): Catalog | undefined {
  return catalogs.find(
    ({components, documents}) =>
      documents.some(({catalogId}) => catalogId?.startsWith(SPECIFICATION)) &&
      COMPONENTS.every((name) => components.has(name)),
  );
}

const bindingTo = (index: number): JsonObject => ({path: `/values/${index}`});

/** A value that is put into a text is not read as Markdown. */
const plainText = (path: string): JsonObject => ({
  call: 'formatString',
  args: {value: `\${${path}}`},
});

function buttonsOf({form: {decision, fields}, canSkip}: Card): ButtonName[] {
  const canDeclineAtOnce = decision && !fields.some(({isRequired}) => isRequired);
  const skip: ButtonName[] = canSkip && !canDeclineAtOnce ? ['skipAnswer'] : [];
  return decision ? [...skip, 'decline', 'approve'] : [...skip, 'submitAnswer'];
}

function buttonRecords(name: ButtonName, {fields}: Form, locale: string): JsonObject[] {
  const carried = name === 'skipAnswer' ? [] : fields;
  const context = Object.fromEntries(carried.map((_, index) => [index, bindingTo(index)]));
  const variant = name === 'approve' || name === 'submitAnswer' ? 'primary' : 'default';
  return [
    {
      id: name,
      component: 'Button',
      child: `${name}-label`,
      variant,
      action: {event: {name, context}},
    },
    {id: `${name}-label`, component: 'Text', text: interruptLabel(locale, name)},
  ];
}

/**
 * The controls are a template over `/open`, which is emptied to close the card. A chat would move
 * it below the person's reply if their records went.
 */
function recordsOf(card: Card, locale: string): JsonObject[] {
  const {message, details, form} = card;
  const buttons = buttonsOf(card);
  const detailRecords = details.map((_, index) => ({
    id: `detail-${index}`,
    component: 'Text',
    variant: 'caption',
    text: plainText(`/details/${index}`),
  }));
  const inputs = form.fields.map((field, index) => ({
    id: `field-${index}`,
    ...inputFor(field, bindingTo(index), locale),
  }));
  const idsOf = (records: {id: string}[]): string[] => records.map(({id}) => id);
  return [
    {id: 'root', component: 'Card', child: 'content'},
    {id: 'content', component: 'Column', children: ['question', 'open']},
    {id: 'question', component: 'Column', children: ['message', ...idsOf(detailRecords)]},
    {id: 'message', component: 'Text', text: message},
    ...detailRecords,
    {id: 'open', component: 'Column', children: {componentId: 'controls', path: '/open'}},
    {id: 'controls', component: 'Column', children: [...idsOf(inputs), 'buttons']},
    ...inputs,
    {id: 'buttons', component: 'Row', justify: 'end', children: buttons},
    ...buttons.flatMap((name) => buttonRecords(name, form, locale)),
  ];
}

function write(surfaceId: string, path: string, value: Json): JsonObject {
  return {version: VERSION, updateDataModel: {surfaceId, path, value}};
}

export function openingMessages(card: Card, catalogId: string, locale: string): JsonObject[] {
  const {surfaceId, details, form} = card;
  const data = {
    open: OPEN,
    details: [...details],
    values: form.fields.map(initialValueOf),
  };
  return [
    {version: VERSION, createSurface: {surfaceId, catalogId}},
    write(surfaceId, '/', data),
    {version: VERSION, updateComponents: {surfaceId, components: recordsOf(card, locale)}},
  ];
}

function contentWith(surfaceId: string, ...lines: ('summary' | 'warning')[]): JsonObject {
  const components: JsonObject[] = [
    {id: 'content', component: 'Column', children: ['question', 'open', ...lines]},
    ...lines.map((id) => ({id, component: 'Text', text: plainText(`/${id}`)})),
  ];
  return {version: VERSION, updateComponents: {surfaceId, components}};
}

/** Puts the lines of `summary` in the place of the controls. */
export function closingMessages(surfaceId: string, summary: readonly string[]): JsonObject[] {
  return [
    write(surfaceId, '/open', []),
    write(surfaceId, '/summary', summary.join('\n')),
    contentWith(surfaceId, 'summary'),
  ];
}

/** Brings the controls back, with what was entered in them. */
export function reopeningMessages(surfaceId: string): JsonObject[] {
  return [write(surfaceId, '/open', OPEN), contentWith(surfaceId)];
}

/** Adds a line below the summary of a closed card. */
export function warningMessages(surfaceId: string, warning: string): JsonObject[] {
  return [write(surfaceId, '/warning', warning), contentWith(surfaceId, 'summary', 'warning')];
}
