// What `Event("name")` carries.
import {mannerOfCall} from '../../engine/expressions/call-rules.js';
import {bindingOf, type Expression, innerExpressions} from '../../engine/expressions/expression.js';
import {isObject, type JsonObject, setOwn, type Value} from '../../util/json.js';
import {isIndex, type Keys, type Path, toPointer, valueAt} from '../../util/pointer.js';
import {pathText, type Target} from '../compile/target.js';
import {beginsWith, keysOf, patternOf} from '../../lint/survey/pattern.js';
import {idFieldsOf} from './projection.js';
import type {Entered} from '../../lint/survey/reading.js';
import type {Sender, Survey} from '../../lint/survey/survey.js';

function camelCase(keys: Keys): string {
  return keys
    .map((key, index) => (index ? key.charAt(0).toUpperCase() + key.slice(1) : key))
    .join('');
}

/** An input in a template is carried by its list, except in the row of the action itself. */
function pathsEntered(entered: readonly Entered[], {scope}: Sender): Path[] {
  const paths = entered.map(({pattern}): Path => {
    const isInOwnRow = scope?.length && beginsWith(pattern, scope);
    return {
      absolute: !isInOwnRow,
      keys: keysOf(isInOwnRow ? pattern.slice(scope.length) : pattern),
    };
  });
  const texts = new Set(paths.map(pathText));
  const isInsideAnother = ({absolute, keys}: Path): boolean =>
    keys.some((_, length) => texts.has(pathText({absolute, keys: keys.slice(0, length)})));
  return paths.filter((path) => !isInsideAnother(path));
}

/** The agent must be able to tell which row it was. */
function pathsOfRow({isInRow, firstRow}: Sender): Path[] {
  if (!isInRow || firstRow === undefined) return [];
  const ids = isObject(firstRow) ? idFieldsOf(firstRow) : [];
  return (ids.length ? ids.map((id) => [id]) : [[]]).map((keys) => ({absolute: false, keys}));
}

/** A path's last key, or all its keys where the last says too little. */
function namesOf(paths: readonly Path[]): string[] {
  const lastKeys = paths.map(({keys}) => keys.at(-1) ?? 'item');
  const counts = new Map<string, number>();
  for (const key of lastKeys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const taken = new Set<string>();
  return paths.map(({keys}, index) => {
    const last = lastKeys[index];
    const wanted =
      (counts.get(last) === 1 && !isIndex(last)) || !keys.length ? last : camelCase(keys);
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}${count}`;
    taken.add(name);
    return name;
  });
}

function addBindings(context: JsonObject, all: readonly Path[], target: Target): void {
  const paths = [...new Map(all.map((path) => [pathText(path), path])).values()];
  for (const [index, name] of namesOf(paths).entries()) {
    const key = Object.hasOwn(context, name) ? toPointer(paths[index].keys) : name;
    setOwn(context, key, target.binding(paths[index]));
  }
}

export function enteredContext(
  entered: readonly Entered[],
  sender: Sender,
  target: Target,
): JsonObject {
  const {plan, prop} = sender;
  // Such as the text of a suggestion.
  const byDefault = valueAt(plan.entry?.definition().props[prop]?.default, ['event', 'context']);
  const context = isObject(byDefault) ? {...byDefault} : {};
  const all = [...(byDefault ? [] : pathsOfRow(sender)), ...pathsEntered(entered, sender)];
  addBindings(context, all, target);
  return context;
}

function computes(expression: Expression): boolean {
  const isExact = expression.kind === 'call' && mannerOfCall(expression).isExact === true;
  return isExact || innerExpressions(expression).some(computes);
}

/**
 * A context with a total, and the entries that it is made of, without which the kit could not
 * compute it again. Empty if it lacks none.
 */
export function withParts(
  given: Value,
  sender: Sender,
  {reads, entered}: Survey,
  target: Target,
): JsonObject {
  const action = sender.plan.actions?.get(sender.key);
  const values = action && 'context' in action ? action.context.map(([, value]) => value) : [];
  if (!isObject(given) || !values.some(computes)) return {};
  const bound = values
    .flatMap((value) => bindingOf(value) ?? [])
    .map((path) => patternOf(path, sender.scope));
  const own = reads.filter(({plan, prop}) => plan === sender.plan && prop === sender.prop);
  const missing = entered.filter(
    ({pattern}) =>
      own.some((read) => beginsWith(pattern, read.pattern) || beginsWith(read.pattern, pattern)) &&
      !bound.some((carried) => carried && beginsWith(pattern, carried)),
  );
  const paths = pathsEntered(missing, sender);
  const context = {...given};
  addBindings(context, paths, target);
  return paths.length ? context : {};
}
