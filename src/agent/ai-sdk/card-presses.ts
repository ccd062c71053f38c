// The presses that the server has accepted from one card. They tell a repeat from a new action.
import {getOwn} from '../../util/json.js';

/** One action, however often it came. This is a stored format. */
export interface Press {
  /** Its id, and the ids under which it came again. */
  ids: string[];
  /** Stands for its button and values. A change has none, since it may well come again. */
  digest?: string;
  /** The action in words for a model. */
  prompt: string;
}

export interface CardEntry {
  version: 1;
  presses: Press[];
}

const MOST_PRESSES = 100;
const MOST_IDS = 50;

export function pressesIn(stored: unknown): Press[] {
  return (getOwn(stored, 'presses') as Press[] | undefined) ?? [];
}

export function findPress(presses: readonly Press[], id: string): Press | undefined {
  return presses.find(({ids}) => ids.includes(id));
}

/** A person who never saw the answer to a press, and presses again, means the same one. */
export function withPress(
  presses: readonly Press[],
  next: Press,
  answeredIds: ReadonlySet<string>,
): CardEntry {
  const same = presses.findLast(({digest}) => digest !== undefined && digest === next.digest);
  if (!same || same.ids.some((id) => answeredIds.has(id))) {
    return {version: 1, presses: [...presses, next].slice(-MOST_PRESSES)};
  }
  const [first, ...others] = same.ids;
  const ids = [first, ...[...others, ...next.ids].slice(-MOST_IDS)];
  return {version: 1, presses: presses.with(presses.indexOf(same), {...same, ids})};
}
