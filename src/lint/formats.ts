// The rule about values that a formatting function cannot read, and so leaves blank.
import {type Formatted, formattedBy} from '../catalog/functions.js';
import {argumentOf} from '../engine/expressions/call-rules.js';
import type {Expression} from '../engine/expressions/expression.js';
import type {Surface} from '../engine/surface.js';
import {quote, typeOf, withArticle} from '../protocol/errors.js';
import {isBlank, toNumber} from '../util/coerce.js';
import {toDateTime} from '../util/dates/format-date.js';
import {isContainer, type Value} from '../util/json.js';
import {sampleOf} from '../util/row-cells.js';
import {type DataFlaw, placeOf} from './flaw.js';
import type {PathUses} from './path-uses.js';
import {IF} from './survey/demands.js';
import {patternText} from './survey/pattern.js';
import {patternBoundBy, type Site} from './survey/reading.js';

const KINDS: Record<Formatted, {read(value: Value): unknown; wanted: string}> = {
  number: {read: toNumber, wanted: 'a plain number, such as 1234.5'},
  date: {read: toDateTime, wanted: 'an ISO 8601 date, such as "2030-12-31" or "2030-12-31T18:30"'},
};

/** A date or an amount in another notation, as opposed to a stand-in such as "TBD". */
const hasDigit = (value: Value): boolean => typeof value === 'string' && /\p{Nd}/u.test(value);

const describe = (value: Value): string =>
  isContainer(value) ? withArticle(typeOf(value)) : quote(value);

/** The values that the agent has given for an argument. What a person enters may be anything. */
function sourceOf(
  argument: Expression,
  {scope}: Site,
  {survey, written}: PathUses,
): {values: readonly Value[]; path?: string} {
  if (argument.kind === 'literal') return {values: [argument.value]};
  const pattern = patternBoundBy(argument, scope);
  if (!pattern || written.covers(pattern)) return {values: []};
  return {values: sampleOf(survey.data.valuesAt(pattern)), path: patternText(pattern) || '/'};
}

export function* formatFlaws({catalog}: Surface, uses: PathUses): Generator<DataFlaw | undefined> {
  const {calls, plans} = uses.survey;
  const choosers = new Set(calls.filter(({call}) => call.name === IF).map(({site}) => site.plan));
  const filtersRows = [...plans.values()].some(({items}) => items);
  for (const {call, site} of calls) {
    const kind = formattedBy((call.catalog ?? catalog)?.functions.get(call.name)?.implementation);
    const argument = argumentOf(call, 'value');
    if (!kind || !argument) continue;
    const {values, path} = sourceOf(argument, site, uses);
    // A condition may be there to keep a stand-in from showing.
    const isGuarded =
      path && (site.isGated || choosers.has(site.plan) || (filtersRows && site.scope?.length));
    const {read, wanted} = KINDS[kind];
    const unread = values.find(
      (value) => !isBlank(value) && read(value) === undefined && (!isGuarded || hasDigit(value)),
    );
    if (unread === undefined) {
      yield;
      continue;
    }
    const what = describe(unread) + (path ? ` at ${quote(path)}` : '');
    const message = `${quote(call.name)} gives a blank for ${what}; it needs ${wanted}.`;
    yield {cause: `${kind} ${path ?? what}`, place: placeOf(site), explain: () => message};
  }
}
