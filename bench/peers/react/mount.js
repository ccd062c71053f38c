import {renderMarkdown} from '@a2ui/markdown-it';
import {A2uiSurface, MarkdownContext} from '@a2ui/react/v0_9';
import {MessageProcessor} from '@a2ui/web_core/v0_9';
import {createElement} from 'react';
import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';
import {contenderFor} from '../contender.js';

export function mount(container, catalog) {
  const processor = new MessageProcessor([catalog]);
  const root = createRoot(container);
  const render = () => {
    const surfaces = [...processor.model.surfacesMap.values()].map((surface) =>
      createElement(A2uiSurface, {key: surface.id, surface}),
    );
    root.render(createElement(MarkdownContext.Provider, {value: renderMarkdown}, surfaces));
  };
  processor.onSurfaceCreated(render);
  processor.onSurfaceDeleted(render);
  flushSync(render);
  return contenderFor(processor);
}
