import type {SendNotice} from '../../engine/interaction/send-display.js';
import type {Mount, MountedNode} from './mount.js';

const LONGEST_NAME = 60;

/** The first words in a node, apart from those in `except`. */
function firstWords(top: MountedNode, except: MountedNode[] = []): string | undefined {
  const shown = top.filter((node) => !except.some((other) => other.contains(node)));
  const texts = shown.map((node) => node.valueOfProp(node.view?.type.markdownProperty));
  return texts.find((text) => typeof text === 'string' && text.trim())?.toString();
}

/** Such as "Refund: Order 12". Only a button in a row needs a name to be told from the others. */
export function nameOfButton({node, button}: SendNotice<Mount>): string | undefined {
  if (!node || !button) return undefined;
  if (button.item.length) return node.view?.element.nameButton?.(button)?.slice(0, LONGEST_NAME);
  if (!node.scope.outer) return undefined;
  let row = node;
  while (row.parent?.scope === node.scope) row = row.parent;
  const buttons = row.filter((each) => each.plan?.role === 'button' && !each.contains(node));
  const parts = [firstWords(node), firstWords(row, [node, ...buttons])].filter(Boolean);
  return parts.join(': ').slice(0, LONGEST_NAME);
}
