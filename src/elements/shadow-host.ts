/** The element whose shadow root holds `node`, if one does. */
export function shadowHostOf(node: Node): Element | undefined {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root.host : undefined;
}
