// Turns a validator's errors into one sentence that names the fix.
import type {Syntax} from '../protocol/syntax.js';
import {type Fault, invalid, quote, withArticle} from '../protocol/errors.js';
import {missingKey, unknownKey, wrongType} from '../protocol/fields.js';
import {nearestChoice, suggest} from '../protocol/suggest.js';
import {isObject, type JsonObject, type Value} from '../util/json.js';
import {type Keys, parsePath, valueAt} from '../util/pointer.js';
import type {Definition, SchemaError, Shape} from './definition.js';

/** The object that was validated. */
interface Subject {
  definition: Definition;
  data: JsonObject;
  path: string;
  name: string;
  syntax: Syntax;
}

/** The value inside it that an error is about. */
interface Culprit {
  value: Value;
  shape: Shape | undefined;
  path: string;
  /** What the message calls it. */
  name: string;
}

/** These only say that a branch failed. The errors of the branches say why. */
const SUMMARY_KEYWORDS = ['if', 'anyOf', 'oneOf'];
const SIZE_KEYWORD = /^(min|max)(Length|Items|Properties)$/;
const SIZE_UNITS: Record<string, string> = {
  Length: 'characters',
  Items: 'items',
  Properties: 'properties',
};
const EXPRESSION_KEY = /^@?(path|call)$/;

/** How far a branch got. A deeper error is further, and at one depth a wrong type comes first. */
function progressOf({instancePath, keyword}: SchemaError): number {
  if (SUMMARY_KEYWORDS.includes(keyword)) return -1;
  const depth = instancePath.split('/').length;
  return keyword === 'type' ? depth : depth + 0.5;
}

/** Of the branches of a union, the one that got furthest is the one that was meant. */
function mostTelling(errors: SchemaError[]): SchemaError {
  return errors.reduce((best, error) => (progressOf(error) > progressOf(best) ? error : best));
}

function shapeAt(definition: Definition, keys: Keys): Shape | undefined {
  let shape: Shape | undefined = definition;
  for (const key of keys) {
    const props: Shape['props'] = shape?.props;
    shape = props && Object.hasOwn(props, key) ? props[key] : shape?.items;
  }
  return shape;
}

function knownKeys({shape}: Culprit): string[] {
  return Object.keys(shape?.props ?? {});
}

/** What follows "must" in the message for an error. */
function requirement({keyword, params}: SchemaError): string {
  if (params.comparison) return `be ${params.comparison} ${params.limit}`;
  const size = SIZE_KEYWORD.exec(keyword);
  if (size) {
    const [, bound, measure] = size;
    const units = SIZE_UNITS[measure];
    const unit = params.limit === 1 ? units.slice(0, -1) : units;
    return `have ${bound === 'min' ? 'at least' : 'at most'} ${params.limit} ${unit}`;
  }
  switch (keyword) {
    case 'format':
      return `be a valid ${params.format}`;
    case 'pattern':
      return `match the pattern ${quote(params.pattern)}`;
    case 'const':
      return `be ${quote(params.allowedValue)}`;
    case 'multipleOf':
      return `be a multiple of ${params.multipleOf}`;
    case 'false schema':
      return 'be a binding, or be left out';
    default:
      return `meet the schema's "${keyword}" rule`;
  }
}

function explainType(errors: SchemaError[], culprit: Culprit, {keys}: Syntax): Fault {
  const {value, shape, path, name} = culprit;
  const takesExpressions = Boolean(shape?.type);
  const looksLikeExpression =
    isObject(value) && Object.keys(value).some((key) => EXPRESSION_KEY.test(key));
  if (takesExpressions && looksLikeExpression) {
    return invalid(
      path,
      `${name} is no binding or call: "${keys.path}" is a string with no key beside it, ` +
        `and "${keys.call}" has its arguments in "args".`,
    );
  }
  const types = new Set(errors.flatMap(({params}) => String(params.type).split(',')));
  const literals = [...types].map(withArticle).join(' or ');
  return wrongType(path, takesExpressions ? `${literals}, a binding or a call` : literals, value);
}

function explainRequired(errors: SchemaError[], culprit: Culprit): Fault {
  const {value, path, name} = culprit;
  const missing = errors.map(({params}) => String(params.missingProperty));
  // A misspelled name makes one key missing and another unknown, and the unknown one says more.
  const known = knownKeys(culprit);
  const misspelled = Object.keys(value ?? {}).find(
    (key) => !known.includes(key) && nearestChoice(key, missing) !== undefined,
  );
  if (misspelled !== undefined) return unknownKey(path, name, misspelled, missing);
  if (missing.length === 1) return missingKey(path, name, missing[0]);
  return invalid(path, `${name} needs ${missing.map(quote).join(' or ')}.`);
}

/** Enough for the names of the specification's icons. */
const MOST_WORDS_LISTED = 64;

function explainEnum({params}: SchemaError, {value, path, name}: Culprit): Fault {
  const given = typeof value === 'object' ? 'that' : quote(value);
  const choices = params.allowedValues as unknown[];
  return invalid(path, `${name} cannot be ${given}${suggest(value, choices, MOST_WORDS_LISTED)}`);
}

export function explainErrors(errors: SchemaError[], subject: Subject): Fault {
  const error = mostTelling(errors);
  const {instancePath, keyword, params} = error;
  // Several branches of a union may fail in the same way, and the message then lists them all.
  const alike = errors.filter(
    (other) => other.instancePath === instancePath && other.keyword === keyword,
  );
  const {keys} = parsePath(instancePath);
  const culprit: Culprit = {
    value: valueAt(subject.data, keys),
    shape: shapeAt(subject.definition, keys),
    path: subject.path + instancePath,
    name: keys.length ? quote(keys.join('/')) : subject.name,
  };

  switch (keyword) {
    case 'type':
      return explainType(alike, culprit, subject.syntax);
    case 'required':
      return explainRequired(alike, culprit);
    case 'enum':
      return explainEnum(error, culprit);
    case 'additionalProperties':
    case 'unevaluatedProperties': {
      const key = String(params.additionalProperty ?? params.unevaluatedProperty);
      return unknownKey(culprit.path, culprit.name, key, knownKeys(culprit));
    }
    default:
      return invalid(culprit.path, `${culprit.name} must ${requirement(error)}.`);
  }
}
