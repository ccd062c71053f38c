import {Evaluator} from '../engine/expressions/evaluator.js';
import type {Surface} from '../engine/surface.js';
import {Fault} from '../protocol/errors.js';
import {isTruthy} from '../util/coerce.js';

/** The reader's language is not known here, and hardly bears on a condition. */
const LOCALE = 'en';

/** Whether the root's `visible` is known to be false. */
export function isRootHidden({root, data, limits, timeZone, syntax, template}: Surface): boolean {
  if (!root?.visible) return false;
  // A look at a surface must neither call the agent nor report a fault.
  const context = {limits, timeZone, syntax, template, remoteFunctions: undefined, reportOnce() {}};
  const evaluator = new Evaluator(context, {locale: LOCALE, root: data.value});
  try {
    return !isTruthy(evaluator.evaluate(root.visible, {item: data.value}));
  } catch (fault) {
    if (fault instanceof Fault) return false;
    throw fault;
  }
}
