import type {Plan} from '../engine/records/plan.js';
import type {Surface} from '../engine/surface.js';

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

/** Under either of these, only what looks like a slip is explained. */
export interface Circumstances {
  /** What it lacks may have been in a message that was rejected, or that never came. */
  readonly isDamaged: boolean;
  /** What it lacks may have been left empty in an earlier step. */
  readonly hadOtherInputs: boolean;
}

/** A rule gives undefined where it may be paused. */
export type Rule = (surface: Surface, circumstances: Circumstances) => Iterable<Flaw | undefined>;
