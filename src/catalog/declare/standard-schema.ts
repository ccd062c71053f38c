// Reads a schema of any library through the Standard Schema and Standard JSON Schema interfaces.
import {causeOf, quote} from '../../protocol/errors.js';
import {clone, type JsonObject} from '../../util/json.js';

/** A schema of Zod 4.2 or later, or of another library that has Standard JSON Schema. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly '~standard': {
    readonly vendor: string;
    readonly types?: {readonly input: Input; readonly output: Output} | undefined;
    readonly validate?: (value: unknown) => {readonly issues?: unknown} | Promise<unknown>;
    readonly jsonSchema: {readonly input: (options: {target: 'draft-2020-12'}) => object};
  };
}

const REMEDIES = new Map([
  [
    'zod',
    'Import z from "zod", version 4.2 or later. Wrap a schema of Zod Mini in z.toJSONSchema().',
  ],
  ['valibot', 'Wrap it in toStandardJsonSchema() of @valibot/to-json-schema.'],
]);
const GENERAL_REMEDY = 'Use a version or an adapter that has Standard JSON Schema, or Zod 4.2.';

export function refuse(place: string, problem: string, cause?: unknown): never {
  throw new TypeError(`The declaration of ${place} ${problem}`, {cause});
}

/** ArkType's schemas are functions. */
export function isStandardSchema(value: unknown): value is StandardSchema {
  return '~standard' in Object(value);
}

/** What a schema takes as input, since nothing parses a record with it. */
export function jsonSchemaOf({'~standard': standard}: StandardSchema, place: string): JsonObject {
  if (!standard.jsonSchema) {
    const remedy = REMEDIES.get(standard.vendor) ?? GENERAL_REMEDY;
    refuse(place, `is a schema of ${quote(standard.vendor)} that gives no JSON Schema. ${remedy}`);
  }
  try {
    return clone(standard.jsonSchema.input({target: 'draft-2020-12'})) as JsonObject;
  } catch (error) {
    refuse(place, `cannot be written as JSON Schema: ${causeOf(error)}`, error);
  }
}

/** JSON Schema says this only in the object around a prop, so the schema itself is asked. */
export function mayBeAbsent({'~standard': standard}: StandardSchema, place: string): boolean {
  const result = standard.validate?.(undefined);
  if (result instanceof Promise) {
    // Zod also answers with a promise, which it rejects, when a rule has thrown.
    result.catch(() => undefined);
    refuse(place, 'runs code that waits or throws when the prop is absent. Remove that code.');
  }
  return result !== undefined && !result.issues;
}
