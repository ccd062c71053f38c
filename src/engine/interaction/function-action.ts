import {clone, equal} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {Call} from '../expressions/expression.js';
import {failed} from '../expressions/faults.js';
import {withoutSecrets} from '../secrets.js';
import type {Tree} from '../tree/tree.js';
import {type Press, scopeOf} from './press.js';

/** Runs an action that calls a function of the page's, such as `openUrl`. */
export function runFunctionAction<View>(
  tree: Tree<View>,
  press: Press<View>,
  call: Call,
  evaluator: Evaluator,
): void {
  if (!press.isGesture) {
    throw failed(`"${call.name}" runs only as the action of a real click or key press.`);
  }
  evaluator.act(call, scopeOf(press), {
    write(keys, value) {
      const {surface} = tree;
      const readsSecret = (read: Keys): boolean => {
        const data = surface.data.value;
        return !equal(valueAt(data, read), valueAt(withoutSecrets(surface, data), read));
      };
      const isSecret = evaluator.reads?.some(readsSecret);
      surface.edit({keys, value: clone(value), isTyped: true});
      if (isSecret) surface.secrets.noteEntered(keys, value);
    },
    open(url) {
      const address = tree.resolveUrl(press.node, url, 'link');
      if (address) tree.state.renderer.open(address);
    },
  });
}
