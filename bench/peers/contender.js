/** The part of an adapter that the official renderers share: they all take parsed messages through a `MessageProcessor`. */
export const contenderFor = (processor) => ({
  // Worn by a Text while it shows its source and waits for the markdown renderer.
  placeholderClass: 'no-markdown-renderer',
  process(text) {
    processor.processMessages([JSON.parse(text)].flat());
  },
});

/** Gives each surface a node in `container`. `mount(surface)` returns that `node`, and may return a way to `dispose` of it. */
export function stackSurfaces(processor, container, mount) {
  const mounted = new Map();
  processor.onSurfaceCreated((surface) => {
    mounted.set(surface.id, mount(surface));
    container.append(mounted.get(surface.id).node);
  });
  processor.onSurfaceDeleted((id) => {
    const {node, dispose} = mounted.get(id);
    mounted.delete(id);
    node.remove();
    dispose?.();
  });
}
