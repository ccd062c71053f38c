import {renderMarkdown} from '@a2ui/markdown-it';
import {renderA2uiNode, setMarkdownRenderer} from '@a2ui/web_core/universal';
import {effect, getValue, MessageProcessor, NodeResolver} from '@a2ui/web_core/v0_9';
import {basicCatalog} from '@a2ui/web_core/v0_9/basic_catalog';
import {nothing, render} from 'lit';
import {contenderFor, stackSurfaces} from '../contender.js';

/** This package has no surface element, so its host renders the root node. */
function mountSurface(surface) {
  const node = document.createElement('div');
  const resolver = new NodeResolver(surface, basicCatalog);
  const stop = effect(() => {
    const root = getValue(resolver.rootNode);
    render(root ? renderA2uiNode(root) : nothing, node);
  });
  const dispose = () => {
    stop();
    resolver.dispose();
  };
  return {node, dispose};
}

globalThis.mountPeer = (container) => {
  setMarkdownRenderer(renderMarkdown);
  const processor = new MessageProcessor([basicCatalog]);
  stackSurfaces(processor, container, mountSurface);
  return contenderFor(processor);
};
