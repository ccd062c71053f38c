import type {Syntax} from '../protocol/dialect.js';
import {causeOf, type Fault, invalid, quote, withArticle} from '../protocol/errors.js';
import {missingKey, unknownKey, wrongType} from '../protocol/fields.js';
import {getOwn, isObject, type JsonObject} from '../util/json.js';
import {escapeKey, parsePath, valueAt} from '../util/pointer.js';
import {suggest} from '../protocol/suggest.js';
import type {Definition, SchemaError, Shape} from './definition.js';

/** These only say that a branch failed. The errors of the branches say why. */
const SUMMARIES = ['if', 'anyOf', 'oneOf'];
const UNITS: Record<string, string> = {
  Length: 'characters',
  Items: 'items',
  Properties: 'properties',
};

/** Of the branches of a union, the one that got furthest is the one that was meant. */
function mostTelling(errors: SchemaError[]): SchemaError {
  const rank = ({instancePath, keyword}: SchemaError): number =>
    SUMMARIES.includes(keyword)
      ? -1
      : instancePath.split('/').length * 2 + (keyword === 'type' ? 0 : 1);
  return errors.reduce((best, error) => (rank(error) > rank(best) ? error : best));
}

function requirement({keyword, params}: SchemaError): string {
  if (params.comparison) return `be ${params.comparison as string} ${params.limit as number}`;
  const unit = UNITS[keyword.slice(3)];
  if (unit)
    return `have at ${keyword.startsWith('min') ? 'least' : 'most'} ${params.limit as number} ${params.limit === 1 ? unit.slice(0, -1) : unit}`;
  if (keyword === 'format') return `be a valid ${params.format as string}`;
  if (keyword === 'pattern') return `match the pattern ${quote(params.pattern)}`;
  if (keyword === 'const') return `be ${quote(params.allowedValue)}`;
  if (keyword === 'multipleOf') return `be a multiple of ${params.multipleOf as number}`;
  if (keyword === 'false schema') return 'be a binding, or be left out';
  return `meet the schema's "${keyword}" rule`;
}

function explain(
  errors: SchemaError[],
  definition: Definition,
  data: JsonObject,
  base: string,
  name: string,
  syntax: Syntax,
): Fault {
  const error = mostTelling(errors);
  const {keys} = parsePath(error.instancePath);
  const path = base + error.instancePath;
  const value = valueAt(data, keys);
  const shape = keys.reduce<Shape | undefined>(
    (outer, key) => (getOwn(outer?.props, key) as Shape | undefined) ?? outer?.items,
    definition,
  );
  const owner = keys.length ? quote(keys.join('/')) : name;
  const alike = errors.filter(
    ({instancePath, keyword}) => instancePath === error.instancePath && keyword === error.keyword,
  );
  const known = Object.keys(shape?.props ?? {});

  switch (error.keyword) {
    case 'type': {
      if (
        shape?.type &&
        isObject(value) &&
        Object.keys(value).some((key) => /^@?(path|call)$/.test(key))
      ) {
        return invalid(
          path,
          `${owner} is no binding or call: "${syntax.keys.path}" is a string with no key beside it, and "${syntax.keys.call}" has its arguments in "args".`,
        );
      }
      const types = [...new Set(alike.flatMap(({params}) => String(params.type).split(',')))]
        .map(withArticle)
        .join(' or ');
      return wrongType(path, shape?.type ? `${types}, a binding or a call` : types, value);
    }
    case 'required': {
      const missing = alike.map(({params}) => params.missingProperty as string);
      // A misspelled name makes one key missing and another unknown, and the unknown one says more.
      const misspelled = Object.keys(value as JsonObject).find(
        (key) => !known.includes(key) && suggest(key, missing).endsWith('?'),
      );
      if (misspelled !== undefined) return unknownKey(path, owner, misspelled, missing);
      return missing.length > 1
        ? invalid(path, `${owner} needs ${missing.map(quote).join(' or ')}.`)
        : missingKey(path, owner, missing[0]);
    }
    case 'additionalProperties':
    case 'unevaluatedProperties':
      return unknownKey(
        path,
        owner,
        (error.params.additionalProperty ?? error.params.unevaluatedProperty) as string,
        known,
      );
    case 'enum':
      return invalid(
        path,
        `${owner} cannot be ${typeof value === 'object' ? 'that' : quote(value)}${suggest(value, error.params.allowedValues as unknown[])}`,
      );
    default:
      return invalid(path, `${owner} must ${requirement(error)}.`);
  }
}

function findErrors(
  {required, closed, props, validators, whole}: Definition,
  data: JsonObject,
  syntax: Syntax,
): SchemaError[] | undefined {
  for (const key of required)
    if (!Object.hasOwn(data, key))
      return [{instancePath: '', keyword: 'required', params: {missingProperty: key}}];
  for (const key in data) {
    if (closed && !Object.hasOwn(props, key))
      return [
        {instancePath: '', keyword: 'additionalProperties', params: {additionalProperty: key}},
      ];
    if (Object.hasOwn(validators, key) && !validators[key].call(syntax, data[key])) {
      return validators[key].errors!.map((error) => ({
        ...error,
        instancePath: `/${escapeKey(key)}${error.instancePath}`,
      }));
    }
  }
  return whole && !whole.call(syntax, data) ? whole.errors! : undefined;
}

/** Throws the one fault that best says why `data`, found at `path` and called `name`, does not meet its schema. */
export function validate(
  definition: Definition,
  data: JsonObject,
  path: string,
  name: string,
  syntax: Syntax,
): void {
  let errors: SchemaError[] | undefined;
  try {
    errors = findErrors(definition, data, syntax);
  } catch (error) {
    throw invalid(path, `${name} could not be checked against its schema: ${causeOf(error)}`);
  }
  if (errors) throw explain(errors, definition, data, path, name, syntax);
}
