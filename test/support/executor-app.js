// An executor behind the real A2A SDK, where a page or a test can reach it.
import {DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {jsonRpcHandler} from '@a2a-js/sdk/server/express';
import express from 'express';

/**
 * An Express app that is the agent `/agent`. `kit` is the module `a2ui-surface/agent`.
 * The header `user` names the user.
 */
export function executorApp(kit, options) {
  const card = {
    name: 'Test agent',
    description: '',
    version: '1',
    skills: [],
    capabilities: {
      streaming: options.streams,
      extensions: kit.agentCardExtensions({catalogs: options.catalogs}),
    },
    supportedInterfaces: [{url: '/agent/rpc', protocolBinding: 'JSONRPC', protocolVersion: '1.0'}],
  };
  const executor = kit.createExecutor(options);
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  const userBuilder = async (request) => ({userName: request.get('user') ?? ''});
  return express()
    .get('/agent/.well-known/agent-card.json', (_, response) => response.json(card))
    .use('/agent/rpc', jsonRpcHandler({requestHandler, userBuilder}));
}
