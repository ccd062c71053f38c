// An agent on the real A2A SDK, which answers as a test scripts it.
import {randomUUID} from 'node:crypto';
import {Role, TaskState} from '@a2a-js/sdk';
import {AgentEvent, DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {agentCardHandler, jsonRpcHandler, UserBuilder} from '@a2a-js/sdk/server/express';
import express from 'express';

export const A2UI_TYPE = 'application/a2ui+json';
export const extensionUri = (version) => `https://a2ui.org/a2a-extension/a2ui/${version}`;

const toPart = (content) =>
  typeof content === 'string'
    ? {content: {$case: 'text', value: content}}
    : {
        content: {$case: 'data', value: content},
        mediaType: A2UI_TYPE,
        metadata: {mimeType: A2UI_TYPE},
      };

/**
 * Gives an Express app, to be mounted at `path`. `answer(reply, count)` runs for each message, and `reply` has
 * `status(...parts)`, `artifact(parts, append)` and `end(state, ...parts)`. `app.requests` lists what came in.
 */
export function a2aAgent(
  answer,
  {
    path = '/agent',
    version = '1.0',
    streaming = true,
    params = {},
    offers = ['v0.9'],
    url = `${path}/rpc`,
  } = {},
) {
  const card = {
    name: 'Test agent',
    description: 'Answers as scripted.',
    version: '1',
    skills: [],
    securitySchemes: {},
    securityRequirements: [],
    signatures: [],
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    supportedInterfaces: [...new Set([version, '0.3'])].map((protocolVersion) => ({
      url,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    capabilities: {
      streaming,
      extensions: offers.map((offer) => ({uri: extensionUri(offer), params})),
    },
  };
  let count = 0;
  const executor = {
    async execute({taskId, contextId, task, userMessage}, bus) {
      const status = (state, parts) =>
        bus.publish(
          AgentEvent.statusUpdate({
            taskId,
            contextId,
            status: {
              state,
              message: parts.length
                ? {
                    messageId: randomUUID(),
                    role: Role.ROLE_AGENT,
                    taskId,
                    contextId,
                    parts: parts.map(toPart),
                  }
                : undefined,
            },
          }),
        );
      bus.publish(
        AgentEvent.task(
          task ?? {
            id: taskId,
            contextId,
            status: {state: TaskState.TASK_STATE_SUBMITTED},
            history: [userMessage],
            artifacts: [],
          },
        ),
      );
      let ending = ['COMPLETED', []];
      await answer(
        {
          status: (...parts) => status(TaskState.TASK_STATE_WORKING, parts),
          artifact: (parts, append = false) =>
            bus.publish(
              AgentEvent.artifactUpdate({
                taskId,
                contextId,
                append,
                artifact: {artifactId: 'ui', parts: parts.map(toPart)},
              }),
            ),
          end: (state, ...parts) => (ending = [state, parts]),
        },
        ++count,
      );
      status(TaskState[`TASK_STATE_${ending[0]}`], ending[1]);
      bus.finished();
    },
    async cancelTask() {},
  };
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  const legacyCompat = {enabled: true};
  const app = Object.assign(express(), {requests: []});
  // An agent that knows only 0.3 pays no heed to this header.
  if (version === '0.3')
    app.use(path, (request, _, next) => next(void delete request.headers['a2a-version']));
  app.use(
    `${path}/.well-known/agent-card.json`,
    agentCardHandler({agentCardProvider: requestHandler, legacyCompat}),
  );
  app.use(
    `${path}/rpc`,
    express.json({limit: '5mb'}),
    ({headers, body}, _, next) => {
      app.requests.push({
        headers,
        method: body.method,
        message: structuredClone(body.params.message),
      });
      next();
    },
    jsonRpcHandler({requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat}),
  );
  return app;
}
