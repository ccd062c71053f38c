/** What the adapters share: each official renderer takes parsed messages through a processor. */
export const contenderFor = (processor) => ({
  // A Text has this class while it shows its source and waits for the markdown renderer.
  placeholderClass: 'no-markdown-renderer',
  process(text) {
    processor.processMessages([JSON.parse(text)].flat());
  },
});

/** Gives each surface a node in `container`. `mount(surface)` returns `{node, dispose?}`. */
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
