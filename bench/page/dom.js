// Reads a page through its shadow roots without causing style, layout or slot assignment, which belong on the clock.

export const parentOf = (node) => node.parentElement ?? node.parentNode?.host;

/** Visits the nodes under `root`, a host's shadow tree before its children, and returns the first that `test` accepts. */
export function find(root, test, backwards = false) {
  if (test(root)) return root;
  if (root.localName === 'style') return undefined;
  const inShadow = () => (root.shadowRoot ? find(root.shadowRoot, test, backwards) : undefined);
  let found = backwards ? undefined : inShadow();
  let child = backwards ? root.lastChild : root.firstChild;
  for (; child && !found; child = backwards ? child.previousSibling : child.nextSibling)
    found = find(child, test, backwards);
  return found ?? (backwards ? inShadow() : undefined);
}

/** The first `limit` nodes that `test` accepts. */
export function collect(root, test, {limit = Infinity, backwards = false} = {}) {
  const nodes = [];
  find(root, (node) => test(node) && nodes.push(node) >= limit, backwards);
  return nodes;
}

export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.data);
export const isField = (node) => node.localName === 'input' || node.localName === 'textarea';
export const holding = (text) => (node) =>
  node.nodeType === Node.TEXT_NODE && node.data.includes(text);

/** The box of a text node. Only for use after the timing: a live range slows down every later change to the DOM. */
export function boxOf(node) {
  const range = new Range();
  range.selectNode(node);
  return range.getBoundingClientRect();
}
