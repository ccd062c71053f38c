import {randomId} from '../../../util/random-id.js';
import type {Binding} from './binding.js';

const METHODS = {
  send: 'SendMessage',
  stream: 'SendStreamingMessage',
  get: 'GetTask',
  cancel: 'CancelTask',
  subscribe: 'SubscribeToTask',
};
const LEGACY_METHODS = {
  send: 'message/send',
  stream: 'message/stream',
  get: 'tasks/get',
  cancel: 'tasks/cancel',
  subscribe: 'tasks/resubscribe',
};

export const jsonRpc: Binding = {
  requestFor(call, {url, isLegacy, tenant}) {
    const method = (isLegacy ? LEGACY_METHODS : METHODS)[call.method];
    const configuration = isLegacy && call.method === 'send' ? {blocking: true} : undefined;
    const params = 'taskId' in call ? {id: call.taskId} : {message: call.message, configuration};
    return {url, body: {jsonrpc: '2.0', id: randomId(), method, params: {tenant, ...params}}};
  },
  read: ({result, error}) => ({result, error}),
};
