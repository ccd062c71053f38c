import type {Peer} from '../card.js';
import type {Binding, Call} from './binding.js';
import {fromLegacyProto, toLegacyProto} from './legacy-proto.js';

function pathOf(call: Call): string {
  if (!('taskId' in call)) return `message:${call.method}`;
  const task = `tasks/${encodeURIComponent(call.taskId)}`;
  return call.method === 'get' ? task : `${task}:${call.method}`;
}

function bodyOf(call: Call, {isLegacy}: Peer): object | undefined {
  if ('taskId' in call) {
    const isGet = call.method === 'get' || (isLegacy && call.method === 'subscribe');
    return isGet ? undefined : {};
  }
  const {message} = call;
  return isLegacy ? {message: toLegacyProto(message), configuration: {blocking: true}} : {message};
}

export const httpJson: Binding = {
  requestFor(call, peer) {
    const url = new URL(peer.url);
    const prefix = peer.isLegacy ? 'v1' : encodeURIComponent(peer.tenant ?? '');
    const base = url.pathname.replace(/\/$/, '');
    url.pathname = [base, ...(prefix ? [prefix] : []), pathOf(call)].join('/');
    return {url, body: bodyOf(call, peer)};
  },
  read(object, {isLegacy}) {
    if (object.error) return {error: object.error};
    // In 0.3 an error stands by itself.
    if (object.code !== undefined) return {error: object};
    return {result: isLegacy ? fromLegacyProto(object) : object};
  },
};
