import type {Plan} from '../engine/records/plan.js';
import type {Surface} from '../engine/surface.js';
import {escapeKey} from '../util/pointer.js';
import type {Site} from './survey/reading.js';

/** Something that is valid, and may yet leave a surface or a part of it blank. */
export interface Flaw {
  /** The same for each flaw that one change would mend. */
  readonly cause: string;
  /** The record that has it, and the pointer of the place in that record. */
  readonly place?: {readonly plan: Plan; readonly pointer: string};
  /**
   * Says what is wrong, and names the nearest match. Undefined if the surface may well be sound.
   * It is a function because the search for a match takes time.
   */
  explain(): string | undefined;
}

/** A flaw in what one record makes of the data. */
export interface DataFlaw extends Flaw {
  readonly place: NonNullable<Flaw['place']>;
  /** It is `/name` in a template whose row has `name`, which is never right. */
  readonly isStraySlash?: boolean;
}

export function placeOf({
  plan,
  prop,
  pointer,
}: Pick<Site, 'plan' | 'prop' | 'pointer'>): DataFlaw['place'] {
  return {plan, pointer: pointer ?? `/${escapeKey(prop)}`};
}

/** Under either of these, only what looks like a slip is explained. */
export interface Circumstances {
  /** What it lacks may have been in a message that was rejected, or that never came. */
  readonly isDamaged: boolean;
  /** What it lacks may have been left empty in an earlier step. */
  readonly hadOtherInputs: boolean;
}

/** A rule gives undefined where it may be paused. */
export type Rule = (surface: Surface, circumstances: Circumstances) => Iterable<Flaw | undefined>;
