// An agent on the real A2A SDK, which answers as a test scripts it.
import {randomUUID} from 'node:crypto';
import {Role, TaskState} from '@a2a-js/sdk';
import {AgentEvent, DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {
  agentCardHandler,
  jsonRpcHandler,
  restHandler,
  UserBuilder,
} from '@a2a-js/sdk/server/express';
import express from 'express';

export const A2UI_TYPE = 'application/a2ui+json';
export const extensionUri = (version) => `https://a2ui.org/a2a-extension/a2ui/${version}`;

/** The header in which a client of this A2A version names its extensions. */
export const extensionsHeader = (version) =>
  version === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions';

/** The A2UI messages in one of an agent's `requests`. */
export const repliesOf = ({message}) => message.parts.flatMap(({data}) => data ?? []);

function toPart(content) {
  if (typeof content === 'string') return {content: {$case: 'text', value: content}};
  return {
    content: {$case: 'data', value: content},
    mediaType: A2UI_TYPE,
    metadata: {mimeType: A2UI_TYPE},
  };
}

function createCard({version, streaming, params, offers, url, binding}) {
  const protocolVersions = [...new Set([version, '0.3'])];
  return {
    name: 'Test agent',
    description: 'Answers as scripted.',
    version: '1',
    skills: [],
    securitySchemes: {},
    securityRequirements: [],
    signatures: [],
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    supportedInterfaces: protocolVersions.map((protocolVersion) => ({
      url,
      protocolBinding: binding,
      protocolVersion,
    })),
    capabilities: {
      streaming,
      extensions: offers.map((offer) => ({uri: extensionUri(offer), params})),
    },
  };
}

/** Publishes the task, then what `script(reply)` says, then the task's last status. */
async function runTask({taskId, contextId, task, userMessage}, bus, script) {
  const ids = {taskId, contextId};

  function publishStatus(state, parts) {
    const message = parts.length
      ? {...ids, messageId: randomUUID(), role: Role.ROLE_AGENT, parts: parts.map(toPart)}
      : undefined;
    const status = {state: TaskState[`TASK_STATE_${state}`], message};
    bus.publish(AgentEvent.statusUpdate({...ids, status}));
  }

  const newTask = {
    id: taskId,
    contextId,
    status: {state: TaskState.TASK_STATE_SUBMITTED},
    history: [userMessage],
    artifacts: [],
  };
  bus.publish(AgentEvent.task(task ?? newTask));

  let ending = {state: 'COMPLETED', parts: []};
  await script({
    status: (...parts) => publishStatus('WORKING', parts),
    artifact(parts, {append = false} = {}) {
      const artifact = {artifactId: 'ui', parts: parts.map(toPart)};
      bus.publish(AgentEvent.artifactUpdate({...ids, append, artifact}));
    },
    end(state, ...parts) {
      ending = {state, parts};
    },
  });
  publishStatus(ending.state, ending.parts);
  bus.finished();
}

/** An agent that knows only 0.3 pays no heed to this header. */
function ignoreVersionHeader(request, _, next) {
  delete request.headers['a2a-version'];
  next();
}

/**
 * Gives an Express app that serves an agent at `path`. `answer(reply, count)` runs for each
 * message, and `reply` has `status(...parts)`, `artifact(parts, {append})` and
 * `end(state, ...parts)`. `app.requests` lists what came in.
 */
export function a2aAgent(
  answer,
  {
    path = '/agent',
    version = '1.0',
    binding = 'JSONRPC',
    streaming = true,
    params = {},
    offers = ['v0.9'],
    url = `${path}/rpc`,
  } = {},
) {
  let count = 0;
  const executor = {
    execute(context, bus) {
      count++;
      return runTask(context, bus, (reply) => answer(reply, count));
    },
    async cancelTask(taskId, bus) {
      const status = {state: TaskState.TASK_STATE_CANCELED};
      app.cancelled.push(taskId);
      bus.publish(AgentEvent.statusUpdate({taskId, contextId: '', status}));
    },
  };
  const card = createCard({version, streaming, params, offers, url, binding});
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  const legacyCompat = {enabled: true};

  const app = express();
  app.requests = [];
  app.cancelled = [];
  function logRequest({headers, body = {}, path: route}, _, next) {
    const message = structuredClone((body.params ?? body).message);
    app.requests.push({headers, method: body.method ?? route, message});
    next();
  }

  if (version === '0.3') app.use(path, ignoreVersionHeader);
  app.use(
    `${path}/.well-known/agent-card.json`,
    agentCardHandler({agentCardProvider: requestHandler, legacyCompat}),
  );
  app.use(
    `${path}/rpc`,
    express.json({limit: '5mb'}),
    logRequest,
    (binding === 'JSONRPC' ? jsonRpcHandler : restHandler)({
      requestHandler,
      userBuilder: UserBuilder.noAuthentication,
      legacyCompat,
    }),
  );
  return app;
}
