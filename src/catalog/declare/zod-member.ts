// Zod's objects and lists hold only what has `_zod`. This is the part of it that they read, so that
// a helper can stand inside them although nothing here imports Zod.
import {clone, type JsonObject} from '../../util/json.js';

/** What Zod infers the type of an object from. */
export interface ZodMember<Input, Output> {
  readonly input: Input;
  readonly output: Output;
  readonly optin: undefined extends Input ? 'optional' : undefined;
  readonly optout: undefined extends Output ? 'optional' : undefined;
}

interface ParsePayload {
  value: unknown;
  issues: object[];
}

export function zodMember(schema: JsonObject, isOptional: boolean): object {
  return {
    def: {type: 'custom'},
    traits: new Set(['$ZodType']),
    optin: isOptional ? 'optional' : undefined,
    // Zod writes into what it is given.
    toJSONSchema: () => clone(schema),
    /** It checks only that there is a value. The engine validates records. */
    run(payload: ParsePayload): ParsePayload {
      if (payload.value === undefined && !isOptional) payload.issues.push({code: 'custom'});
      return payload;
    },
  };
}
