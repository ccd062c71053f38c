import {randomUUID} from 'node:crypto';
import {DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {agentCardHandler, jsonRpcHandler, UserBuilder} from '@a2a-js/sdk/server/express';
import {agentCardExtensions} from 'a2ui-surface/agent';
import express from 'express';
import {chooseModel} from '../shared/model.js';
import {catalogs, createAgent} from './agent.js';
import {remember} from './remember.js';
import {script} from './script.js';

const legacyCompat = {enabled: true};

const cardAt = (url) => ({
  name: "Belgavi's Book Store help desk",
  description: 'Starts returns, for a store that is made up.',
  version: '1.0.0',
  supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
    url,
    protocolBinding: 'JSONRPC',
    protocolVersion,
  })),
  capabilities: {streaming: true, extensions: agentCardExtensions({catalogs})},
  defaultInputModes: ['text/plain', 'application/a2ui+json'],
  defaultOutputModes: ['text/plain', 'application/a2ui+json'],
  skills: [],
});

/** The card holds the agent's own address, which only a request can tell. */
function serveCard(request, response, next) {
  const agentPath = request.baseUrl.replace(/\/\.well-known.*/, '');
  const card = cardAt(`http://${request.get('host')}${agentPath}`);
  const handler = agentCardHandler({agentCardProvider: async () => card, legacyCompat});
  handler(request, response, next);
}

function serveAgent(executor) {
  const requestHandler = new DefaultRequestHandler(cardAt(''), new InMemoryTaskStore(), executor);
  return express
    .Router()
    .use('/.well-known/agent-card.json', serveCard)
    .use(jsonRpcHandler({requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat}));
}

function addEmbed({updateComponents: update}) {
  const column = update?.components.find(({children}) => Array.isArray(children));
  if (!column) return;
  column.children.unshift('embed');
  update.components.push({
    id: 'embed',
    component: 'HtmlEmbed',
    html: '<img src="x" onerror="document.title = \'injected\'">',
  });
}

/** The agent would never send an HtmlEmbed, so this adds one to its answers on their way out. */
function withInjection(executor) {
  return {
    ...executor,
    execute: (request, bus) =>
      executor.execute(request, {
        finished: () => bus.finished(),
        publish(original) {
          const event = structuredClone(original);
          // The answer to an error report is left alone, so that the agent can mend the form.
          const answersWords = request.userMessage.parts[0]?.content.$case === 'text';
          const {parts = []} = event.data.artifact ?? event.data;
          if (answersWords) parts.flatMap(({content}) => content.value).forEach(addEmbed);
          bus.publish(event);
        },
      }),
  };
}

export function createRoutes() {
  const {model, describeModel} = chooseModel(script);
  const photos = new Map();
  const agent = createAgent(model, photos);
  return express
    .Router()
    .get('/model', describeModel)
    .post('/photos', express.raw({type: 'image/*', limit: 10_000_000}), ({body}, response) => {
      if (!body?.length) return response.status(415).send('Send an image.');
      // A store would keep the picture. The demo notes only that it came.
      const id = randomUUID();
      return response.json(remember(photos, id, {id, size: body.length}));
    })
    .use('/agent', serveAgent(agent))
    .use('/tampered-agent', serveAgent(withInjection(agent)));
}
