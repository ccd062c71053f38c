import {sleep} from './tasks.js';

/** `bytes` in chunks of `chunkSize`, as fast as they are read or one every `interval` ms. */
function streamOf(bytes, {chunkSize, interval}) {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      const send = () => {
        if (offset >= bytes.length) {
          controller.close();
          return;
        }
        const chunk = bytes.subarray(offset, offset + chunkSize);
        offset += chunkSize;
        controller.enqueue(chunk);
      };
      return interval ? sleep(interval).then(send) : send();
    },
  });
}

const A2A_CARD = {
  capabilities: {streaming: true},
  supportedInterfaces: [
    {url: `${location.origin}/agents/a2a`, protocolBinding: 'JSONRPC', protocolVersion: '1.0'},
  ],
};

/** A transport whose agent answers with `text`. */
function transportTo(name, text) {
  const result = {
    content: [
      {type: 'resource', resource: {uri: 'a2ui://ui', mimeType: 'application/a2ui+json', text}},
    ],
  };
  if (name === 'mcp') {
    return A2UI.mcp({callTool: async () => result}, {onText: () => ({name: 'show'})});
  }
  const scheme = name === 'webSocket' ? 'ws' : 'http';
  const options = name === 'a2a' ? {card: A2A_CARD} : {};
  return A2UI[name](`${scheme}://${location.host}/agents/${name}`, options);
}

class PlainText extends HTMLElement {
  set text(text) {
    this.textContent = text;
  }
}

/** Our renderer through its public interface. A step's `action` names one of these methods. */
export function mountOurs(container) {
  const surface = container.appendChild(document.createElement('a2ui-surface'));
  const consume = (text, pace) => surface.consume(streamOf(new TextEncoder().encode(text), pace));
  return {
    process(text) {
      surface.process(text);
      return surface.updateComplete;
    },
    async consume(text, pace) {
      await consume(text, pace);
      await surface.updateComplete;
    },
    async ask(text, name) {
      surface.transport = transportTo(name, text);
      await surface.send('Show it');
      await surface.updateComplete;
    },
    appendMessages(text) {
      surface.messages = [...(surface.messages ?? []), ...JSON.parse(text)];
      return surface.updateComplete;
    },
    register(text) {
      const schema = JSON.parse(text);
      const elements = Object.fromEntries(
        Object.keys(schema.components).map((name) => [name, PlainText]),
      );
      A2UI.registerCatalog(A2UI.defineCatalog({schema, extends: A2UI.basicCatalog, elements}));
    },
    /** Does not wait for the end, so the clock stops when the step's content shows. */
    startConsuming(text, pace) {
      consume(text, pace);
    },
    async processWhenComplete(text, pace) {
      await this.process(await new Response(streamOf(new TextEncoder().encode(text), pace)).text());
    },
  };
}
