import {basicCatalog, Context} from '@a2ui/lit/v0_9';
import {renderMarkdown} from '@a2ui/markdown-it';
import {MessageProcessor} from '@a2ui/web_core/v0_9';
import {ContextProvider} from '@lit/context';
import {contenderFor, stackSurfaces} from '../contender.js';

globalThis.mountPeer = (container) => {
  const processor = new MessageProcessor([basicCatalog]);
  new ContextProvider(container, {context: Context.markdown, initialValue: renderMarkdown});
  stackSurfaces(processor, container, (surface) => ({
    node: Object.assign(document.createElement('a2ui-surface'), {surface}),
  }));
  return contenderFor(processor);
};
