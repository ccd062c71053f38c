import {Actions} from '../../engine/interaction/actions.js';
import {CheckMessages} from '../../engine/interaction/check-messages.js';
import {Editing} from '../../engine/interaction/editing.js';
import type {Tree} from '../../engine/tree/tree.js';
import type {A2uiAction} from '../../protocol/messages.js';
import type {Value} from '../../util/json.js';
import type {Hands, HeadlessNode, NodeHost} from '../headless/node-host.js';

/** Tells the engine what a test does, as a surface's event listener tells it what a person does. */
export class EngineHands implements Hands {
  readonly #editing: Editing<NodeHost>;
  readonly #messages: CheckMessages<NodeHost>;
  readonly #actions: Actions<NodeHost>;

  constructor(tree: Tree<NodeHost>, onAction: (action: A2uiAction) => void) {
    this.#editing = new Editing(tree);
    this.#messages = new CheckMessages(tree);
    this.#actions = new Actions(tree, this.#messages, {
      // As on a page with no transport, the next write counts as the answer.
      announce(action) {
        onAction(action);
        return {isCancelled: false, promises: []};
      },
      showNotices() {},
    });
  }

  /** The person enters a value, pauses, and leaves the field. */
  enter(node: HeadlessNode, values: Record<string, Value>): void {
    if (this.#editing.input(node, values)) this.#actions.changes.noteChange(node, {isAtOnce: true});
    if (node.view) node.view.showsOwnFault = false;
    this.#messages.show(node);
  }

  adjust(node: HeadlessNode, values: Record<string, Value>): void {
    this.#editing.input(node, values);
  }

  activate(node: HeadlessNode, prop?: string, item?: readonly (string | number)[]): boolean {
    const outcome = this.#actions.press({
      node,
      prop,
      item,
      isGesture: true,
      time: performance.now(),
    });
    if (this.#actions.outbox.waiting.size) {
      throw new Error(
        "This action waits for one of the agent's functions, which a test cannot answer.",
      );
    }
    return outcome !== 'heldBack';
  }

  passes(node: HeadlessNode, slot: string): boolean {
    return this.#messages.checkSlot(node, slot);
  }
}
