import type {SurfaceContext} from '../../../components/contract.js';
import {secretTestFor} from '../../engine/secrets.js';
import {Fault} from '../../protocol/errors.js';
import type {Keys} from '../../util/pointer.js';
import {DOUBLE_PRESS_MS, noteActionByClick} from '../mounting/double-click.js';
import {type Mount, mountAround} from '../mounting/mount.js';

const NOT_SAID = 'Its text was not said in the chat, because it reads an obscured value.';

/** It goes by what the props read, since a function may have changed a value past recognition. */
function showsSecret({node, tree}: Mount): boolean {
  const {surface} = tree;
  const reads: Keys[] = [];
  const evaluator = tree.state.newEvaluator({componentId: node.id});
  evaluator.reads = reads;
  for (const {expression, shape} of node.plan?.props ?? []) {
    if (shape.type !== 'boolean') evaluator.attempt(expression, node.scope);
  }
  return reads.some(secretTestFor(surface, surface.data.value));
}

/** Lets the components in a chat speak as the person. */
export function sayingThrough(send: (text: string) => Promise<void>): SurfaceContext['say'] {
  let last: {text: string; element: Element; time: number} | undefined;
  return async (text, element) => {
    const mount = mountAround(element);
    const time = performance.now();
    const isRepeat =
      last?.element === element && last.text === text && time - last.time < DOUBLE_PRESS_MS;
    if (!mount || isRepeat) return;
    last = {text, element, time};
    const {surface} = mount.tree;
    noteActionByClick();
    if (showsSecret(mount)) {
      surface.reportOnce(mount.node.id, new Fault('SEND_FAILED', NOT_SAID));
      return;
    }
    // The agent may have written out a value that it was sent.
    const [masked] = surface.owner.sentSecrets.maskIn([text]);
    await send(masked);
  };
}
