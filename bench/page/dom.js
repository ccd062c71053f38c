// Reads a page through its shadow roots. It causes no style, layout or slot assignment,
// because those are the renderer's work and must be timed.

export const parentOf = (node) => node.parentElement ?? node.parentNode?.host;

/** The first node under `root` that `test` accepts. A shadow tree comes before the children. */
export function find(root, test, backwards = false) {
  if (test(root)) return root;
  if (root.localName === 'style') return undefined;
  if (backwards) return findInChildren(root, test, true) ?? findInShadow(root, test, true);
  return findInShadow(root, test, false) ?? findInChildren(root, test, false);
}

function findInShadow({shadowRoot}, test, backwards) {
  return shadowRoot ? find(shadowRoot, test, backwards) : undefined;
}

function findInChildren(parent, test, backwards) {
  let child = backwards ? parent.lastChild : parent.firstChild;
  while (child) {
    const found = find(child, test, backwards);
    if (found) return found;
    child = backwards ? child.previousSibling : child.nextSibling;
  }
  return undefined;
}

/** The first `limit` nodes that `test` accepts. */
export function collect(root, test, {limit = Infinity, backwards = false} = {}) {
  const nodes = [];
  const addUntilFull = (node) => {
    if (!test(node)) return false;
    nodes.push(node);
    return nodes.length >= limit;
  };
  find(root, addUntilFull, backwards);
  return nodes;
}

export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.data);
export const isField = (node) => node.localName === 'input' || node.localName === 'textarea';
export const holding = (text) => (node) =>
  node.nodeType === Node.TEXT_NODE && node.data.includes(text);

/** The box of a text node. Use it only after the timing: a live range slows later DOM changes. */
export function boxOf(node) {
  const range = new Range();
  range.selectNode(node);
  return range.getBoundingClientRect();
}
