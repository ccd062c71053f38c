// Reads a page as a person sees it: through shadow roots and slots.

function flatChildren(node) {
  const assigned = node.assignedNodes?.() ?? [];
  return assigned.length ? assigned : [...(node.shadowRoot ?? node).childNodes];
}

/** Every element in the flat tree below `root` that matches, in the order shown. */
export function findAll(root, selector) {
  return flatChildren(root)
    .filter((node) => node instanceof Element)
    .flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...findAll(element, selector),
    ]);
}

export const find = (root, selector) => findAll(root, selector)[0];

function gatherText(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return '';
  const style = getComputedStyle(node);
  const isForScreenReaders = style.position === 'absolute' && node.offsetWidth <= 1;
  const hasUnseenText = node.matches('title, video, audio');
  if (style.display === 'none' || isForScreenReaders || hasUnseenText) return '';
  const inner = flatChildren(node).map(gatherText).join('');
  return ['inline', 'contents'].includes(style.display) ? inner : ` ${inner} `;
}

export const visibleText = (root) => gatherText(root).replace(/\s+/g, ' ').trim();

export function focusedElement(root = document) {
  const inner = root.activeElement?.shadowRoot;
  return inner?.activeElement ? focusedElement(inner) : root.activeElement;
}
