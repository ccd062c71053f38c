import type {Catalog} from '../../catalog/catalog.js';
import {hintForName} from '../../catalog/unknown-name.js';
import {causeOf, Fault, quote} from '../../protocol/errors.js';

/** A value is on its way. This is thrown so that outer calls wait too, and is never reported. */
export class PendingValue extends Fault {
  constructor(readonly until?: Promise<unknown>) {
    super('EXPRESSION_FAILED', 'The agent has not answered yet.');
  }
}

export const failed = (message: string): Fault => new Fault('EXPRESSION_FAILED', message);

/** Anything thrown while evaluating, as a `Fault`. */
export const asFault = (error: unknown): Fault =>
  error instanceof Fault ? error : failed(causeOf(error));

export function describeUnknownFunction(
  name: string,
  catalog: Catalog | undefined,
  others?: readonly Catalog[],
): string {
  const hint = catalog ? hintForName(name, ['functions'], catalog, others) : '.';
  return `${quote(name)} is not a function of this catalog${hint}`;
}

export const mayNotCall = (name: string): Fault =>
  failed(`${quote(name)} may not be called from here.`);

export const notImplemented = (name: string): Fault =>
  failed(`The function ${quote(name)} is declared, but this page does not implement it.`);

export const needsGesture = (name: string): Fault =>
  failed(
    `${quote(name)} has a side effect, so it runs only as the action of a real click or key press.`,
  );

export const functionThrew = (name: string, error: unknown): Fault =>
  error instanceof Fault ? error : failed(`The function ${quote(name)} failed: ${causeOf(error)}`);
