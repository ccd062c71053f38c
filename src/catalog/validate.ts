import type {Syntax} from '../protocol/syntax.js';
import {causeOf, invalid} from '../protocol/errors.js';
import type {JsonObject} from '../util/json.js';
import {escapeKey} from '../util/pointer.js';
import type {Definition, SchemaError, Validator} from './definition.js';
import {explainErrors} from './explain-errors.js';

/** An error about the object itself, in the form in which ajv would report it. */
function objectError(keyword: string, params: SchemaError['params']): SchemaError[] {
  return [{instancePath: '', keyword, params}];
}

/** The errors of a prop's validator, with pointers that start at the object. */
function propErrors(key: string, validator: Validator): SchemaError[] | undefined {
  return validator.errors?.map((error) => ({
    ...error,
    instancePath: `/${escapeKey(key)}${error.instancePath}`,
  }));
}

/** The errors of the first rule that `data` breaks. */
function findErrors(
  {required, closed, props, validators, whole}: Definition,
  data: JsonObject,
  syntax: Syntax,
): SchemaError[] | undefined {
  for (const key of required) {
    if (!Object.hasOwn(data, key)) return objectError('required', {missingProperty: key});
  }
  for (const key in data) {
    if (closed && !Object.hasOwn(props, key)) {
      return objectError('additionalProperties', {additionalProperty: key});
    }
    if (!Object.hasOwn(validators, key)) continue;
    const validator = validators[key];
    if (!validator.call(syntax, data[key])) return propErrors(key, validator);
  }
  if (whole && !whole.call(syntax, data)) return whole.errors ?? undefined;
  return undefined;
}

/**
 * Throws the one fault that best says why `data` does not meet its schema. The fault's pointer
 * starts with `path`, and its message calls the data `name`.
 */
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
  if (errors) throw explainErrors(errors, {definition, data, path, name, syntax});
}
