import {Fault} from '../../protocol/errors.js';
import {clone, equal, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {targetOf} from '../expressions/call-rules.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {Call} from '../expressions/expression.js';
import {failed} from '../expressions/faults.js';
import type {Tree} from '../tree/tree.js';
import type {UrlContent} from '../url-policy.js';
import {type Press, scopeOf} from './press.js';

/** Runs an action that calls a function of the page's, such as `openUrl`. */
export function runFunctionAction<View>(
  tree: Tree<View>,
  press: Press<View>,
  call: Call,
  evaluator: Evaluator,
): void {
  const expectGesture = (): void => {
    if (press.isGesture) return;
    throw failed(`"${call.name}" runs only as the action of a real click or key press.`);
  };
  // A change may write another value, but must not open a link.
  if (!press.isChange) expectGesture();
  // A function may be asynchronous, so it is judged by the data that its arguments came from.
  const {versions} = tree.urls;
  const differsIn = (other: Value): boolean =>
    (evaluator.reads ?? []).some(
      (keys) => !equal(valueAt(versions.shown, keys), valueAt(other, keys)),
    );
  const contentOfAction = (): UrlContent =>
    tree.urls.withGates(press.node, versions.contentOf(differsIn));
  evaluator.act(call, scopeOf(press), {
    write(keys, value) {
      const {surface} = tree;
      const content = contentOfAction();
      // An app's own function may have its value from anywhere, such as a prompt.
      const isTyped = content !== 'agent' || targetOf(call) === undefined;
      surface.edit({keys, value: clone(value), isTyped});
      if (content === 'obscured') surface.secrets.noteEntered(keys, value);
    },
    open(text) {
      expectGesture();
      const {renderer} = tree.state;
      const content = contentOfAction();
      if (content === 'obscured') {
        evaluator.report(new Fault('URL_REFUSED', 'A URL may not hold an obscured value.'));
      }
      const {address, held} = tree.urls.judge(press.node, {text, kind: 'link'}, content);
      if (address) renderer.open(address);
      else if (held) renderer.askToOpen(held, press.node);
    },
  });
}
