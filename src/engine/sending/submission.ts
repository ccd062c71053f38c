import type {A2uiAction} from '../../protocol/messages.js';
import type {SendOutcome} from '../../protocol/outcome.js';
import {equal, type Value} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';
import type {Bookmark} from '../data/bookmark.js';

/** One button in one row. */
export interface ButtonPlace {
  readonly componentId: string;
  /** The prop that holds the action. */
  readonly prop: string;
  /** The prop with the list whose rows the component draws itself, as a table does. */
  readonly list?: string;
  /** Outside any row, this is the root of the data. */
  readonly row: Bookmark;
}

/** What an action sends. */
export interface Values {
  readonly action: A2uiAction;
  /** The surface's data, if all of it goes along. */
  readonly dataModel?: Value;
}

/** An action as it was resolved, once, and what has become of it. */
export interface Submission {
  /** The message id, which a retry keeps. */
  readonly id: string;
  /** The id of the earlier submission whose values it sends again, as a new action. */
  readonly resends?: string;
  readonly place: ButtonPlace;
  /** The paths whose values it carries. */
  readonly paths: readonly Keys[];
  readonly values: Values;
  /** The same, as they would be with every obscured value blank. Only these are ever saved. */
  readonly shareable: Values;
  /** It comes from a saved chat without its obscured values, so it cannot be tried again. */
  readonly lacksSecrets?: boolean;
  /** It only tells of a change, while the person goes on with the form. */
  readonly isChange?: boolean;
  isUnderWay: boolean;
  /** Undefined until the first try has ended. */
  outcome?: SendOutcome;
  /** Since it was raised, the agent has updated the surface or the person has changed a value. */
  isOutdated: boolean;
  /** The person has changed one of its values since, so a retry would not send what they see. */
  isEdited?: boolean;
  /** A retry has reached the agent, and even that has not told what became of it. */
  isInDoubt?: boolean;
  /** Its answer says that it was not carried out, so the same press is a new action. */
  isNotDone?: boolean;
  /** The agent has read it, and would refuse a retry too. */
  isRefused?: boolean;
  /** Its failure does not show: the person has gone on, or the agent's words tell of it. */
  isSetAside?: boolean;
}

export function hasFailed({outcome, isUnderWay}: Submission): boolean {
  return !isUnderWay && outcome !== undefined && outcome !== 'answered';
}

export function isSameRow(one: ButtonPlace, other: ButtonPlace): boolean {
  return one.row.keys !== undefined && equal(one.row.keys, other.row.keys);
}

export function isSameButton(one: ButtonPlace, other: ButtonPlace): boolean {
  return one.componentId === other.componentId && one.prop === other.prop;
}

export function hasSameValues({values: one}: Submission, {values: other}: Submission): boolean {
  return (
    one.action.name === other.action.name &&
    equal(one.action.context, other.action.context) &&
    equal(one.dataModel, other.dataModel)
  );
}
