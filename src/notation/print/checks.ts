import {equal, getOwn, isContainer, type Json, type Value} from '../../util/json.js';
import {FORMAT_CHECKS, REQUIRED, unlessBlank} from '../compile/checks.js';
import type {Target} from '../compile/target.js';
import {signatureOf} from '../signature.js';
import {writeList} from './literals.js';
import type {ValuePrinter} from './value-printer.js';

/** Writes the checks of one component, whose value is `ownValue`. */
export function writeChecks(
  checks: readonly Json[],
  ownValue: Value,
  target: Target,
  values: ValuePrinter,
): string {
  /** The name and further arguments of a standard check of the component's own value. */
  function shortForm(condition: Value): {name: string; sources: string[]} | undefined {
    const {name = '', args: {value, ...others} = {}} = target.callOf(condition) ?? {};
    const entry = target.catalog.functions.get(name);
    const isOwn = ownValue !== undefined && equal(value, ownValue);
    if (!entry || !isOwn || ![REQUIRED, ...FORMAT_CHECKS].includes(name)) return undefined;
    if (Object.values(others).some(isContainer)) return undefined;
    const names = signatureOf(entry).map((parameter) => parameter.name);
    const sources = names.slice(1).map((key) => (key in others ? values.value(others[key]) : '_'));
    while (sources.at(-1) === '_') sources.pop();
    return {name, sources};
  }

  const isRequired = checks.some(
    (check) => shortForm(getOwn(check, 'condition'))?.name === REQUIRED,
  );
  const passesBlank = !isRequired && target.additions.truthy;

  /** Where the reader lets a blank value pass, only a condition that does so too is short. */
  function testIn(condition: Json): Value {
    if (!passesBlank) return condition;
    const test = getOwn(target.callOf(condition)?.args.values, '1');
    return test && equal(condition, unlessBlank(test, target)) ? test : undefined;
  }

  return writeList(
    checks.map((check) => {
      const condition = getOwn(check, 'condition') ?? false;
      const message = getOwn(check, 'message');
      const {name, sources} = shortForm(testIn(condition)) ?? {
        name: 'check',
        sources: [values.condition(condition)],
      };
      if (message) sources.push(values.value(message));
      return sources.length ? `?${name}(${sources.join(',')})` : `?${name}`;
    }),
  );
}
