import {Renderer} from '@openuidev/react-lang';
import {openuiLibrary} from '@openuidev/react-ui/genui-lib';
import {createElement} from 'react';
import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';

/** Returns a function that asks for the reply, and resolves when all of it is rendered. */
globalThis.mountPeer = (container, data) => {
  const root = createRoot(container);
  const tools = Object.entries(data).map(([name, result]) => [name, async () => result]);
  const props = {library: openuiLibrary, toolProvider: Object.fromEntries(tools)};
  const render = (response, isStreaming) =>
    root.render(createElement(Renderer, {...props, response, isStreaming}));
  return async () => {
    const {body} = await fetch('/text');
    let response = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      response += chunk;
      render(response, true);
    }
    flushSync(() => render(response, false));
  };
};
