// The rules that look at a surface's data. They are the costly ones, which a2ui.js leaves out.
import type {Surface} from '../engine/surface.js';
import type {Circumstances, DataFlaw} from './flaw.js';
import {formatFlaws} from './formats.js';
import {PathUses} from './path-uses.js';
import {pathFlaws} from './paths.js';
import {unfilledTextFlaws} from './unfilled-text.js';

export function* dataFlaws(
  surface: Surface,
  circumstances: Circumstances,
): Generator<DataFlaw | undefined> {
  const uses = yield* PathUses.of(surface);
  if (!uses) return;
  yield* pathFlaws(surface, uses, circumstances);
  yield* formatFlaws(surface, uses);
  yield* unfilledTextFlaws(surface, uses);
}
