// In v0.8 a binding may have a literal beside its path, which is written there as a first value.
import type {DataWrite} from '../../../protocol/dialect.js';
import {overLimit} from '../../../protocol/limits.js';
import {completeWrite} from '../../../protocol/v0-8/contents.js';
import {translations} from '../../../protocol/v0-8/translations.js';
import {clone, isObject, type Json} from '../../../util/json.js';
import {type Keys, startsWith, valueAt} from '../../../util/pointer.js';
import {absoluteKeys} from '../../data/scope.js';
import {WorkBudget} from '../../expressions/work-budget.js';
import {STEPS_PER_VISIT, visitEveryRow, walk} from '../../records/walk.js';
import type {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';

type ValueWrite = DataWrite & {readonly value: Json};

/** The surfaces with records whose meaning depends on being in a template. Others need no walk. */
export const dependsOnTemplates = new WeakSet<Surface>();

/** Any fault points at `path` in the message. */
export function writeData(transaction: Transaction, {keys, value}: ValueWrite, path: string): void {
  transaction.writeFrom(path, () => {
    const {data, limits} = transaction.surface;
    if (keys.length > limits.nesting) {
      throw overLimit(limits, 'nesting', 'The data is nested too deeply');
    }
    return completeWrite(data.peek(), keys, value);
  });
}

function findMissingValues(surface: Surface, written: Keys): ValueWrite[] {
  const {data, limits} = surface;
  const budget = new WorkBudget(limits);
  const missing: ValueWrite[] = [];
  walk(surface, data.hasEdits ? data.value : data.peek(), {
    enter({plan}, scope) {
      budget.spend(STEPS_PER_VISIT);
      if (!plan || !scope.outer || !isObject(scope.item)) return true;
      for (const {keys, value} of translations.get(plan.source)?.initialValues ?? []) {
        if (valueAt(scope.item, keys) !== undefined) continue;
        missing.push({keys: absoluteKeys({absolute: false, keys}, scope), value});
      }
      return true;
    },
    visitRows({rows}, visitRow) {
      const listKeys = rows.keysFromRoot;
      const isInOneRow = written.length > listKeys.length && startsWith(written, listKeys);
      if (!isInOneRow) return visitEveryRow(rows, visitRow);
      const scope = rows.scopeWithKey(written[listKeys.length]);
      if (scope.item !== undefined) visitRow(scope);
    },
  });
  return missing;
}

/**
 * In a template, the literal is the value for each item that has none. After a write, only the
 * items at `written` can lack it.
 */
export function fillItems(transaction: Transaction, written: Keys = []): void {
  const {surface} = transaction;
  if (!dependsOnTemplates.has(surface)) return;
  for (const {keys, value} of findMissingValues(surface, written)) {
    writeData(transaction, {keys, value: clone(value)}, '');
  }
}
