import {isObscured, traitsOf} from '../records/plan.js';
import type {TreeNode} from '../tree/node.js';
import type {Press} from './press.js';

/** Typing and dragging count as one change once they have paused for this many milliseconds. */
const PAUSE = 400;

/** Raises the action that an input has for a change of its value: once, with the latest value. */
export class ChangeActions<View> {
  /** Returns false if the input's last action is still under way. */
  readonly #raise: (press: Press<View>) => boolean;
  readonly #timers = new Map<TreeNode<View>, ReturnType<typeof setTimeout>>();
  readonly #queued = new Map<TreeNode<View>, Press<View>>();

  constructor(raise: (press: Press<View>) => boolean) {
    this.#raise = raise;
  }

  noteChange(node: TreeNode<View>, {isAtOnce}: {isAtOnce: boolean}): void {
    const prop = traitsOf(node.plan)?.change;
    const action = node.plan?.actions?.get(prop ?? '');
    // A password goes out only when the person sends it.
    if (!action || (!('call' in action) && isObscured(node.plan!))) return;
    const press = {node, prop, isChange: true, isIncidental: true, isGesture: false};
    const raise = (): void => this.#raiseOrQueue({...press, time: performance.now()});
    clearTimeout(this.#timers.get(node));
    this.#queued.delete(node);
    if (isAtOnce || 'call' in action) raise();
    else this.#timers.set(node, setTimeout(raise, PAUSE));
  }

  /** An answer may have come, so those that waited for one try again. */
  resume(): void {
    if (!this.#queued.size) return;
    const queued = [...this.#queued.values()];
    this.#queued.clear();
    for (const press of queued) this.#raiseOrQueue(press);
  }

  /** The person has sent the form, so a word about a change would come too late. */
  cancel(): void {
    this.#timers.forEach(clearTimeout);
    this.#timers.clear();
    this.#queued.clear();
  }

  #raiseOrQueue(press: Press<View>): void {
    this.#timers.delete(press.node);
    if (!this.#raise(press)) this.#queued.set(press.node, press);
  }
}
