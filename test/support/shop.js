// An executor that takes payments, behind the real A2A SDK, and a client that speaks raw JSON-RPC.
import {randomUUID} from 'node:crypto';
import {Keyv} from 'keyv';
import * as kit from '../../src/entries/agent.ts';
import {actionOf, listen} from './agent.js';
import {executorApp} from './executor-app.js';
import {BASIC_ID, bind, labelledButton, record, setComponents, surfaceOf} from './messages.js';

export const payForm = (options) =>
  surfaceOf(labelledButton('Pay', {amount: bind('/amount')}), {amount: 20}, options);
export const paidNotice = () => [
  {text: 'Paid.'},
  {messages: [setComponents([record('Text', 'root', {text: 'Thank you'})])]},
];
export const actionPart = (action) => ({data: [action], mediaType: 'application/a2ui+json'});
export const PAY = actionPart(actionOf('Pay', {amount: 20}));

/** A `Keyv` on a map. A test can put a function in `faults.get` or `faults.set` to step in. */
export function faultyStore() {
  const entries = new Map();
  const faults = {};
  const adapter = {
    async get(key) {
      await faults.get?.();
      return entries.get(key);
    },
    async set(key, value) {
      await faults.set?.();
      entries.set(key, value);
    },
    delete: (key) => entries.delete(key),
    clear: () => entries.clear(),
  };
  return {store: new Keyv({store: adapter}), entries, faults};
}

function readResult({message, task}) {
  const said = message ?? task.status.message;
  const parts = said.parts ?? [];
  return {
    contextId: said.contextId,
    state: task?.status.state,
    outcome: said.metadata?.a2uiSurfaceDelivery.outcome,
    text: parts.flatMap(({text}) => text ?? []).join('\n'),
    messages: parts.flatMap(({data}) => data ?? []),
    task,
  };
}

/**
 * `onPay` and `onWords` answer the two kinds of turn, and `talk` is the context id.
 * It gives `send(textOrPart, options)`, and
 * lists the `turns` that reached `respond` and the `errors` that reached `onError`.
 */
export async function startShop(
  t,
  {onPay = paidNotice, onWords = () => [{messages: payForm()}], talk = 'talk', ...options} = {},
) {
  const turns = [];
  const errors = [];
  const app = executorApp(kit, {
    catalogs: [kit.basicCatalog],
    onError: (error) => errors.push(error.message),
    respond(turn) {
      turns.push(turn);
      return turn.actions.length ? onPay(turn) : onWords(turn);
    },
    ...options,
  });
  const origin = await listen(t, app);

  async function send(content, given = {}) {
    const {id = randomUUID(), contextId = talk, user = '', signal, delivery} = given;
    const message = {
      messageId: id,
      contextId,
      role: 'ROLE_USER',
      parts: [typeof content === 'string' ? {text: content} : content],
      metadata: {
        a2uiClientCapabilities: {'v0.9.1': {supportedCatalogIds: [BASIC_ID]}},
        a2uiSurfaceDelivery: delivery,
      },
    };
    const response = await fetch(`${origin}/agent/rpc`, {
      method: 'POST',
      signal,
      headers: {'content-type': 'application/json', 'A2A-Version': '1.0', user},
      body: JSON.stringify({jsonrpc: '2.0', id: 1, method: 'SendMessage', params: {message}}),
    });
    const {result} = await response.json();
    return readResult(result);
  }

  const payments = () => turns.filter(({actions}) => actions.length).length;
  return {send, turns, errors, payments};
}
