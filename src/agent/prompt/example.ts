import type {Catalog} from '../../catalog/catalog.js';
import {additionsOf, COLUMN, VISIBLE} from '../../notation/operators.js';
import {writeCall} from '../../notation/print/write-call.js';
import {signatureOf} from '../../notation/signature.js';

/** The source of each argument. One that is undefined is left out. */
type Arguments = Record<string, string | false | undefined>;

/** For a catalog that has none of the example's components. */
const OUTLINE = 'root=SomeComponent("first argument",$/path,name=value)';

/** The call in the catalog's own order of arguments, if its component takes them and needs no more. */
function callIn(catalog: Catalog, name: string, args: Arguments): string | undefined {
  const entry = catalog.components.get(name);
  if (!entry) return undefined;
  const given = Object.entries(args).filter((arg): arg is [string, string] => Boolean(arg[1]));
  const sources = new Map(given);
  const parameters = signatureOf(entry);
  const takes = ([key, source]: [string, string]): boolean => {
    const words = parameters.find((each) => each.name === key)?.schema.words;
    if (!words) return key === VISIBLE;
    return !words.length || words.some((word) => source === `"${word}"`);
  };
  const isWhole = parameters.every((each) => !each.isRequired || sources.has(each.name));
  return isWhole && given.every(takes) ? writeCall(name, parameters, sources) : undefined;
}

function listOf(parts: readonly (string | false | undefined)[]): string | undefined {
  const kept = parts.filter(Boolean);
  return kept.length ? `[${kept.join(',')}]` : undefined;
}

function statementsFor(catalog: Catalog): string[] {
  const {bareText, bareList, interpolation, operators, conditional, visible} = additionsOf(catalog);
  const call = (name: string, args: Arguments): string | undefined => callIn(catalog, name, args);
  const required = catalog.functions.has('required') && '[?required]';
  const canTotal =
    interpolation &&
    conditional &&
    operators.includes('*') &&
    operators.includes('+') &&
    catalog.functions.has('formatCurrency');

  const seatArguments = {label: '"Seats"', value: '$/seats', min: '1', max: '8'};
  const seats = call('NumberField', seatArguments) ?? call('Slider', seatArguments);
  const name = call('TextField', {label: '"Name"', value: '$/name', checks: required});
  const post = call('CheckBox', {label: '"Send by post"', value: '$/post'});
  const address = {
    label: '"Address"',
    value: '$/address',
    variant: '"longText"',
    visible: '$/post',
  };
  const parts = [
    bareText && '"## Concert tickets"',
    ...[(name && seats && call('Row', {children: listOf([name, seats])})) || [name, seats]].flat(),
    post,
    post && visible && call('TextField', {...address, checks: required}),
    bareText &&
      seats &&
      post &&
      canTotal &&
      `"Total: \${formatCurrency($/seats * 18 + ($/post ? 2 : 0),'EUR')}"`,
    bareText && call('Button', {child: '"Buy"', action: 'Event("buy")', variant: '"primary"'}),
  ];

  const list = listOf(parts);
  if (!list) return [OUTLINE];
  if (!bareList || !call(COLUMN, {children: list})) return [`root=${parts.find(Boolean)}`];
  const root = `root=${call('Card', {child: list}) ?? list}`;
  if (!seats) return [root];
  const firstValue = '$/seats=2';
  return visible ? [root, firstValue] : [firstValue, root];
}

/** One answer in the style to copy. A part that needs what the catalog lacks is left out. */
export function exampleFor(catalog: Catalog): string {
  return ['Choose your tickets.', '<a2ui>', ...statementsFor(catalog), '</a2ui>'].join('\n');
}
