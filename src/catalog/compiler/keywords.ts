// JSON Schema keywords, by what they hold. All others are annotations.

/** These hold one schema. */
export const SCHEMA_KEYWORDS = [
  'items',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'not',
  'if',
  'then',
  'else',
];
export const SCHEMA_LIST_KEYWORDS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
export const SCHEMA_MAP_KEYWORDS = ['properties', 'patternProperties', 'dependentSchemas'];
export const NUMBER_KEYWORDS = [
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minContains',
  'maxContains',
  'minProperties',
  'maxProperties',
];

/** These constrain a value, and hold no schema. */
export const ASSERTION_KEYWORDS = [
  ...NUMBER_KEYWORDS,
  'exclusiveMinimum',
  'exclusiveMaximum',
  'type',
  'enum',
  'const',
  'required',
  'dependentRequired',
  'pattern',
  'format',
  'uniqueItems',
];
