import type {Surface} from '../engine/surface.js';
import {type A2uiError, quote} from '../protocol/errors.js';
import type {Circumstances, Flaw, Rule} from './flaw.js';

/** Of one surface, so that a broken one does not flood the console. */
const MOST_WARNINGS = 50;

function warningOf({place, explain}: Flaw, surfaceId: string): A2uiError | undefined {
  const problem = explain();
  if (!problem) return undefined;
  const message = place ? `In component ${quote(place.plan.id)}: ${problem}` : problem;
  return {code: 'VALIDATION_FAILED', surfaceId, path: '', message};
}

/**
 * One warning for each cause that is not yet in `told`, to which it adds them. It gives undefined
 * where it may be paused.
 */
export function* warningsOf(
  surface: Surface,
  rules: Iterable<Rule>,
  isDamaged: boolean,
  told = new Set<string>(),
): Generator<A2uiError | undefined> {
  const circumstances: Circumstances = {isDamaged, hadOtherInputs: surface.data.hasCarried};
  for (const rule of rules) {
    for (const flaw of rule(surface, circumstances)) {
      if (told.size === MOST_WARNINGS) return;
      const warning = flaw && !told.has(flaw.cause) ? warningOf(flaw, surface.id) : undefined;
      if (flaw && warning) told.add(flaw.cause);
      yield warning;
    }
    yield;
  }
}
