import type {Shape} from '../catalog/definition.js';
import type {ComponentEntry, FunctionEntry} from '../catalog/entries.js';
import {DeclaredSchema} from '../catalog/declared-schema.js';

/** One argument of a component or a function, or one prop of an object inside such an argument. */
export interface Parameter {
  readonly name: string;
  readonly shape: Shape;
  readonly isRequired: boolean;
  /** It is the list of a component's checks. Its shape is empty. */
  readonly isChecks: boolean;
  readonly schema: DeclaredSchema;
}

export const CHECKS = 'checks';

const NO_SCHEMA = new DeclaredSchema([], {});

/** A parameter that no document declares. */
export function parameter(name: string, shape: Shape = {}): Parameter {
  return {name, shape, isRequired: false, isChecks: false, schema: NO_SCHEMA};
}

/** A place that takes any value. */
export const ANY = parameter('value');

const signatures = new WeakMap<object, readonly Parameter[]>();

/** The props of an object, in the order in which a list fills them. */
export function parametersOf(
  props: Record<string, Shape>,
  schema: DeclaredSchema,
  required: readonly string[] = schema.required,
): Parameter[] {
  return Object.entries(props).map(([name, shape]) => ({
    name,
    shape,
    isRequired: required.includes(name),
    isChecks: false,
    schema: schema.prop(name),
  }));
}

function readSignature(entry: ComponentEntry | FunctionEntry): Parameter[] {
  const {props, required, checkable} = entry.definition();
  const schema = DeclaredSchema.of(entry, 'traits' in entry ? 'components' : 'functions');
  const parameters = parametersOf(props, schema, required);
  if (!checkable || Object.hasOwn(props, CHECKS)) return parameters;

  // Checks that a document only inherits come last.
  const declared = schema.propNames.filter((name) => name === CHECKS || Object.hasOwn(props, name));
  const place = declared.indexOf(CHECKS);
  const checks = {name: CHECKS, shape: {}, isRequired: false, isChecks: true};
  parameters.splice(place > 0 ? place : parameters.length, 0, {
    ...checks,
    schema: schema.prop(CHECKS),
  });
  return parameters;
}

/**
 * The parameters of a component or a function, in positional order. What every component takes,
 * such as `weight` and `visible`, is given by name and is not among them.
 */
export function signatureOf(entry: ComponentEntry | FunctionEntry): readonly Parameter[] {
  const signature = signatures.get(entry) ?? readSignature(entry);
  signatures.set(entry, signature);
  return signature;
}
