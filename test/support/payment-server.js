// An A2A server in a process of its own, so that a test can kill it. It takes the URL of a Redis.
// At each step of a payment it tells its parent, and waits for the word to go on.
import {randomUUID} from 'node:crypto';
import {EventEmitter, once} from 'node:events';
import KeyvRedis from '@keyv/redis';
import * as kit from 'a2ui-surface/agent';
import {Keyv} from 'keyv';
import {executorApp} from './executor-app.js';
import {bind, labelledButton, record, setComponents, surfaceOf} from './messages.js';

const replies = new EventEmitter();
process.on('message', (id) => replies.emit(id));
process.on('disconnect', () => process.exit());

async function reach(step, details) {
  const id = randomUUID();
  process.send({id, step, ...details});
  await once(replies, id);
}

const payForm = (customer) =>
  surfaceOf(
    [
      record('TextField', 'reference', {label: 'Reference', value: bind('/reference')}),
      labelledButton('Pay', {customer, reference: bind('/reference')}),
    ],
    {reference: ''},
  );

async function respond(turn) {
  const [action] = turn.actions;
  if (!action) return [{messages: payForm(turn.text)}];
  const {customer} = action.context;
  const idempotencyKey = customer.includes('idempotent') ? turn.messageId : undefined;
  if (idempotencyKey) await turn.allowRetry();
  await reach('before paying', {customer});
  await reach('paying', {customer, idempotencyKey});
  await reach('after paying', {customer});
  return [{messages: [setComponents([record('Text', 'root', {text: 'Paid in full'})])]}];
}

const store = new Keyv(new KeyvRedis(process.argv[2]));
const app = executorApp(kit, {catalogs: [kit.basicCatalog], store, respond});
const server = app.listen(0, '127.0.0.1', () => process.send({port: server.address().port}));
