import type {Scope} from '../../engine/data/scope.js';
import type {Surface} from '../../engine/surface.js';
import {quote} from '../../protocol/errors.js';
import {type Keys, type Path, toPointer, valueAt} from '../../util/pointer.js';
import {editableBindingsOf} from './editable-bindings.js';
import {expressionsOf, pathsIn} from './expressions.js';
import {type Instance, isInRow} from './instances.js';
import {PathSet} from './path-set.js';
import type {SurfaceReport} from './surface-report.js';

function describeStraySlash(keys: Keys): string {
  const absolute = toPointer(keys);
  const relative = absolute.slice(1);
  return `${quote(absolute)} reads the top of the data, which has nothing there; inside a template, write ${quote(relative)} for the item's own.`;
}

/** Finds `/name` in a template, where the row has a `name` and the top of the data does not. */
export function lintTemplatePaths(
  surface: Surface,
  instances: readonly Instance[],
  report: SurfaceReport,
): void {
  // An input outside the template may fill a path that holds nothing yet.
  const outside = editableBindingsOf(instances.filter((instance) => !isInRow(instance)));
  const editable = new PathSet(outside.map(({keys}) => keys));
  const isMeantForRow = ({absolute, keys}: Path, scope: Scope): boolean =>
    absolute &&
    valueAt(surface.data.value, keys) === undefined &&
    valueAt(scope.item, keys) !== undefined &&
    !editable.overlaps(keys);

  for (const {plan, scope} of instances.filter(isInRow)) {
    for (const {pointer, expression} of expressionsOf(plan, surface)) {
      const stray = pathsIn(expression, surface).filter((path) => isMeantForRow(path, scope));
      for (const {keys} of stray) report.atRecord(plan, pointer, describeStraySlash(keys));
    }
  }
}
