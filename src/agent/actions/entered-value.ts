import type {Shape} from '../../catalog/definition.js';
import {absoluteKeys, CURRENT_ITEM, scopeIn} from '../../engine/data/scope.js';
import {listPathOf} from '../../engine/expressions/call-rules.js';
import {Evaluator} from '../../engine/expressions/evaluator.js';
import {computedOffer} from '../../engine/records/computed-offer.js';
import {kindOf, literalOf, propOf, traitsOf, variantOf} from '../../engine/records/plan.js';
import {type Input, rangeProblem, type ValueProblem} from '../../engine/records/value-rules.js';
import {quote} from '../../protocol/errors.js';
import {isBlank, toStrings} from '../../util/coerce.js';
import {equal, type Json, type Value} from '../../util/json.js';
import {isLongInteger} from '../../util/long-integer.js';
import {isOptionValue, readOptions} from '../../util/options.js';
import {startsWith, valueAt} from '../../util/pointer.js';
import {rowIds} from '../../util/row-ids.js';
import {type ListReader, possibleRows} from '../validation/action-scopes.js';
import type {EditableBinding} from '../validation/editable-bindings.js';
import {keysReadBy} from '../validation/expressions.js';

const EXPECTED = {
  badFormat: 'is not valid',
  notNumber: 'must be a number',
  notEmail: 'must be an email address',
  notUrl: 'must be a URL with a scheme and a host',
  offStep: 'must be in steps of',
  notDate: 'must be an ISO 8601 date or time',
  shortYear: 'must have a year of four digits',
  belowMin: 'must be at least',
  aboveMax: 'must be at most',
  tooEarly: 'must not be before',
  tooLate: 'must not be after',
};

/** As the end of a sentence about the value. */
export function describeProblem(problem: ValueProblem): string {
  if ('step' in problem) return `${EXPECTED[problem.name]} ${problem.step}`;
  return 'bound' in problem ? `${EXPECTED[problem.name]} ${problem.bound}` : EXPECTED[problem.name];
}

function typeProblem(value: Value, type: Shape['type']): string | undefined {
  if (type === 'strings') {
    const isStrings = Array.isArray(value) && value.every((item) => typeof item === 'string');
    return isStrings ? undefined : 'must be a list of strings';
  }
  const isPlainType = type === 'string' || type === 'number' || type === 'boolean';
  return isPlainType && typeof value !== type ? `must be a ${type}` : undefined;
}

/** What an input offers, as text. Undefined if that cannot be told here. */
function offeredBy(binding: EditableBinding, reader: ListReader): string[] | undefined {
  const {plan, scope} = binding;
  const {options, rows} = traitsOf(plan) ?? {};
  const prop = propOf(plan, options ?? rows);
  if (!prop) return undefined;
  const {expression} = prop;
  const isOpenEnded =
    !listPathOf(expression) &&
    keysReadBy(expression, scope, reader.surface).some(reader.isUndecided);
  if (isOpenEnded) return undefined;
  const list = possibleRows({plan, scope: scopeIn(reader.evaluator.root, scope)}, prop, reader);
  if (options) return readOptions(list.items()).map(({value}) => String(value));
  // The element names rows by the part of the list that it has.
  const ofWholeList = rowIds(Array.isArray(list.source) ? list.source : []);
  const ids = [...list.indexes().map((index) => ofWholeList[index]), ...rowIds(list.items())];
  return ids.flatMap((id) => (id === undefined ? [] : String(id)));
}

function choiceProblem(
  choices: readonly Json[],
  binding: EditableBinding,
  reader: ListReader,
): string | undefined {
  const options = offeredBy(binding, reader);
  if (!options) return undefined;
  const given = toStrings(valueAt(reader.surface.data.value, binding.keys));
  const offered = new Set([...options, ...given]);
  const unknown = choices.find((choice) => !isOptionValue(choice) || !offered.has(String(choice)));
  if (unknown !== undefined) return `holds ${quote(unknown)}, which was not offered`;
  if (new Set(choices.map(String)).size < choices.length) return 'holds a choice twice';
  const isExclusive = variantOf(binding.plan) === 'mutuallyExclusive';
  return isExclusive && choices.length > 1 ? 'must hold one choice at most' : undefined;
}

/** A choice of the agent's that other entries have taken off the options. The page drops those. */
export function withdrawnChoiceProblem(
  binding: EditableBinding,
  reader: ListReader,
): string | undefined {
  const {plan, scope, keys} = binding;
  const {surface, evaluator} = reader;
  const options = propOf(plan, traitsOf(plan)?.options)?.expression;
  if (options?.kind !== 'call' || binding.prop.name !== traitsOf(plan)?.value) return undefined;
  // A row that is not built drops nothing, and only an entry in it shows that it was.
  const row = absoluteKeys(CURRENT_ITEM, scope);
  const given = surface.data.value;
  const isSteered = keysReadBy(options, scope, surface).some(
    (read) => startsWith(read, row) && !equal(valueAt(evaluator.root, read), valueAt(given, read)),
  );
  const now = isSteered && offeredBy(binding, reader);
  if (!now) return undefined;
  const atFirst = computedOffer(binding, new Evaluator(surface, {locale: 'en', root: given}));
  const withdrawn = toStrings(valueAt(evaluator.root, keys)).find(
    (choice) => !now.includes(choice) && atFirst.includes(choice),
  );
  return withdrawn && `holds ${quote(withdrawn)}, which is no longer offered`;
}

/** Why no person could have entered `value`, as the end of a sentence. Undefined if one could. */
export function enteredValueProblem(
  binding: EditableBinding,
  value: Value,
  reader: ListReader,
): string | undefined {
  const {plan, scope, prop} = binding;
  const {type} = prop.shape;
  if (type === 'number') {
    const isValue = prop.name === traitsOf(plan)?.value;
    const isCleared = isValue && (value ?? null) === null && !traitsOf(plan)?.neverEmpty;
    // A field that is typed in keeps the digits of a long integer.
    if (isCleared || (kindOf(plan) === 'number' && isLongInteger(value))) return undefined;
  }
  const wrongType = typeProblem(value, type);
  if (wrongType) return wrongType;

  // Bounds and options are about the input's value, and not about its other editable props.
  const traits = traitsOf(plan);
  if (prop.name !== traits?.value) return undefined;
  const read: Input['read'] = (trait) => {
    const expression = propOf(plan, traits[trait])?.expression;
    return expression && reader.evaluator.evaluate(expression, scope);
  };
  const outOfRange = typeof value === 'number' && rangeProblem(value, read);
  if (outOfRange) return describeProblem(outOfRange);
  const fitsSchema = plan.entry?.definition().validators[prop.name];
  if (type === 'number' && fitsSchema?.call(reader.surface.syntax, value) === false) {
    return 'is not a number that it takes';
  }

  const isList =
    type === 'strings' || traits.rows !== undefined || literalOf(plan, traits.multiple) === true;
  if (isList) {
    return Array.isArray(value) ? choiceProblem(value, binding, reader) : 'must be a list';
  }
  const isOneChoice = traits.multiple !== undefined && !isBlank(value);
  return isOneChoice ? choiceProblem([value], binding, reader) : undefined;
}
