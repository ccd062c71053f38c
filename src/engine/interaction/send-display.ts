import type {SendFailure} from '../../protocol/outcome.js';
import {equal} from '../../util/json.js';
import {NONE} from '../records/plan.js';
import type {Announce} from '../sending/send.js';
import type {ButtonPlace, Submission} from '../sending/submission.js';
import type {ButtonState, TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';
import {itemIn} from './press.js';

/** Tells the person what became of a press, and offers to send it. */
export interface SendNotice<View> {
  /** It is the same object for as long as the notice is the same. */
  readonly subject: object;
  readonly kind: SendFailure | 'refused' | 'notDone' | 'alreadySent';
  /** The node with its button, if that is still there. */
  readonly node: TreeNode<View> | undefined;
  readonly button?: Omit<ButtonState, 'state'>;
  /** The person has changed its values since. */
  readonly hasOlderValues?: boolean;
  /** Tries it again under its message id. */
  readonly retry?: () => void;
  /** Sends its values as a new action, which the agent will act on even if it has before. */
  readonly sendAgain?: () => void;
}

/** The page's side of sending. */
export interface SendDisplay<View> {
  readonly announce: Announce;
  showNotices(notices: readonly SendNotice<View>[]): void;
}

/** A button that is not simply ready. */
export interface Mark {
  readonly place: ButtonPlace;
  readonly state: ButtonState['state'];
}

export function markOf({place, isUnderWay, outcome, isNotDone}: Submission): Mark {
  if (isUnderWay) return {place, state: 'busy'};
  return {place, state: outcome === 'answered' && !isNotDone ? 'sent' : 'failed'};
}

/** Puts marks on the nodes that have those buttons now. */
export class MarkedNodes<View> {
  readonly #tree: Tree<View>;
  #marked: readonly TreeNode<View>[] = NONE;

  constructor(tree: Tree<View>) {
    this.#tree = tree;
  }

  find(place: ButtonPlace): TreeNode<View> | undefined {
    return this.#marked.find((node) => itemIn(node, place));
  }

  show(marks: readonly Mark[]): void {
    const ids = new Set(marks.map(({place}) => place.componentId));
    const candidates = ids.size ? this.#tree.filter(({id}) => ids.has(id)) : NONE;
    for (const node of new Set([...this.#marked, ...candidates])) {
      const states = marks.flatMap(({place, state}): ButtonState[] => {
        const item = itemIn(node, place);
        return item ? [{prop: place.prop, item, state}] : [];
      });
      if (equal(states, node.buttonStates)) continue;
      node.buttonStates = states.length ? states : NONE;
      this.#tree.showState(node);
    }
    this.#marked = candidates.filter(({buttonStates}) => buttonStates.length > 0);
  }
}
