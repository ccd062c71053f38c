import type {Keys} from '../../util/pointer.js';

/** A place in the data that goes with its record when the agent moves that. */
export interface Bookmark {
  /** Undefined while the record is not there. */
  readonly keys: Keys | undefined;
  /** Stops following it. */
  release(): void;
}

/** What the data must know of something that the person sends. */
export interface Carriage {
  /** Its message id. A retry has the same, and carries the values of the first try. */
  readonly id: string;
  /** The id of a failed turn whose values it sends as a new one. */
  readonly resends?: string;
  /** The row that an action was raised in, or the root. Words from the person have none. */
  readonly row: Keys | undefined;
  readonly paths: readonly Keys[];
  /** Its answer will not name it, so that is taken to be the next write. */
  readonly takesNextWrite: boolean;
}
