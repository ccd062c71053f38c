// What the agent kit's tests share: a small form, and a model that is a real HTTP server.
import {once} from 'node:events';
import {createServer} from 'node:http';
import {json} from 'node:stream/consumers';
import {createOpenAICompatible} from '@ai-sdk/openai-compatible';
import {bind, event, invoke, record, surfaceOf} from './messages.js';

export const block = (messages) => `<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`;

export const orderForm = () =>
  surfaceOf(
    [
      record('TextField', 'order', {
        label: 'Order',
        value: bind('/order'),
        checks: [
          {
            condition: invoke('regex', {value: bind('/order'), pattern: '^A-\\d+$'}),
            message: 'Use an id such as A-1.',
          },
        ],
      }),
      record('Button', 'send', {
        child: 'label',
        action: event('send', {order: bind('/order'), price: bind('/price')}),
      }),
      record('Text', 'label', {text: 'Send'}),
    ],
    {order: '', price: 20},
  );

/** A return form with a check written flat, and without three of the records that it names. */
export const shortenedReturnForm = (catalogId) =>
  surfaceOf(
    [
      record('Card', 'root', {child: 'form'}),
      record('Column', 'form', {children: ['order_id', 'reason', 'photo', 'submit']}),
      record('TextField', 'order_id', {
        label: 'Order id',
        value: bind('/return/orderId'),
        checks: [
          {
            ...invoke('regex', {value: bind('/return/orderId'), pattern: '^BBS-\\d{4}$'}),
            message: 'Not an order id.',
          },
        ],
      }),
      record('Button', 'submit', {
        child: 'submit_label',
        action: event('submit_return', {
          orderId: bind('/return/orderId'),
          reason: bind('/return/reason'),
          photo: bind('/return/photo'),
        }),
      }),
    ],
    {return: {orderId: '', reason: '', photo: null}},
    {surfaceId: 'return_CASE-2041', catalogId},
  );

export const actionOf = (name, context, sourceComponentId = name) => ({
  version: 'v0.9.1',
  action: {name, surfaceId: 'main', sourceComponentId, timestamp: '2027-01-02T10:00:00Z', context},
});

/** Listens on a free loopback port until the test `t` ends, and gives the origin. */
export async function listen(t, handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * An OpenAI-compatible server that gives `answers` in turn, and then the last again. A number
 * stands for a failure with that status. `requests` has the messages of each request.
 */
export async function startModel(t, ...answers) {
  const requests = [];
  const baseURL = await listen(t, async (request, response) => {
    const {messages, stream} = await json(request);
    const answer = answers[requests.length] ?? answers.at(-1);
    requests.push(messages);
    if (typeof answer === 'number') {
      response.writeHead(answer).end('{"error":{"message":"Bad key sk-secret"}}');
      return;
    }
    if (stream) {
      const deltas = answer.match(/[^]{1,20}/g)?.map((content) => ({delta: {content}})) ?? [];
      const events = [...deltas, {delta: {}, finish_reason: 'stop'}].map(
        (choice) => `data: ${JSON.stringify({choices: [choice]})}\n\n`,
      );
      response.writeHead(200, {'content-type': 'text/event-stream'}).end(events.join(''));
      return;
    }
    const choices = [
      {index: 0, finish_reason: 'stop', message: {role: 'assistant', content: answer}},
    ];
    response
      .writeHead(200, {'content-type': 'application/json'})
      .end(JSON.stringify({id: 'answer', choices}));
  });
  return {
    baseURL,
    requests,
    model: createOpenAICompatible({name: 'loopback', baseURL})('test-model'),
  };
}
