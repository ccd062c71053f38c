// `streamChat`, with the SDK's own chat and transport as its client.
import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {describe, it} from 'node:test';
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  DefaultChatTransport,
  validateUIMessages,
} from 'ai';
import {Keyv} from 'keyv';
import {validateMessages} from '../../src/entries/agent.ts';
import {actionAsText, actionIn, streamChat} from '../../src/entries/ai-sdk-server.ts';
import {gate, until} from '../support/live.js';
import {callOf, promptOf, scriptedModel, toolOf, ui} from '../support/scripted-model.js';
import {PlainChat} from '../support/sdk-chat.js';

const secret = 'a test secret of more than 32 characters';
const SURFACE = 'default_surface';
const OFFER = ui(`$/price = 40
root = Column([note, name, buy])
note = Text("A kettle")
name = TextField("Name", $/name)
buy = Button(Text("Buy"), action=Event("buy", {price: $/price, name: $/name}))`);
const LOGIN = ui(`root = Column([word, buy])
word = TextField("Password", $/word, variant="obscured")
buy = Button(Text("Enter"), action=Event("buy", {word: $/word}))`);
const repriced = (price) => ui(`surface("${SURFACE}")\n$/price = ${price}`);

/** A chat whose route has `options`. `errors` and `stored` are what the route was told. */
function chatWith(options, init) {
  const route = {options, errors: [], stored: undefined};
  async function fetch(url, {body, signal}) {
    const {messages, obscured} = JSON.parse(body);
    const stream = await streamChat({
      secret,
      messages,
      obscured,
      signal,
      onError: (error) => route.errors.push(error),
      onFinish(event) {
        route.stored = event.messages;
      },
      ...route.options,
    });
    return createUIMessageStreamResponse({stream});
  }
  const chat = new PlainChat({transport: new DefaultChatTransport({fetch}), ...init});
  return Object.assign(chat, {route});
}

const partsOf = (message, type) => message.parts.filter((part) => part.type === type);
const textOf = (message) =>
  partsOf(message, 'text')
    .map(({text}) => text)
    .join('|');
const uiOf = (message) => partsOf(message, 'data-a2ui').flatMap(({data}) => data.messages);
const endOf = (message) => partsOf(message, 'data-a2ui-end')[0]?.data;

function actionOf(context, more) {
  const timestamp = new Date().toISOString();
  const action = {name: 'buy', surfaceId: SURFACE, sourceComponentId: 'buy', timestamp, context};
  return {id: randomUUID(), action, ...more};
}
const act = (chat, data, body) =>
  chat.sendMessage({role: 'user', parts: [{type: 'data-a2ui-action', data}]}, {body});

async function offered(answers, options) {
  const model = scriptedModel(...answers);
  const chat = chatWith({model, ...options});
  await chat.sendMessage({text: 'A kettle, please'});
  return {chat, model};
}

describe('an answer in an AI SDK chat', () => {
  it('is words and one valid part, in order, without the steps between', async () => {
    const {chat, model} = await offered([`Here it is.\n${OFFER}\nAnything else?`]);
    const answer = chat.lastMessage;
    assert.deepEqual(
      answer.parts.map(({type}) => type),
      ['step-start', 'text', 'data-a2ui', 'text', 'data-a2ui-end'],
    );
    assert.equal(textOf(answer), 'Here it is.|Anything else?');
    assert.deepEqual(validateMessages(uiOf(answer)), []);
    assert.equal(uiOf(answer).filter((message) => message.updateComponents).length, 1);
    assert.ok(uiOf(answer).length <= 4);
    assert.match(model.calls[0].prompt[0].content, /TextField/);
    assert.deepEqual(JSON.stringify(chat.route.stored), JSON.stringify(chat.messages));
  });

  it('is repaired', async () => {
    const {chat, model} = await offered([ui('root = Nope("a")'), ui('root = Text("Mended")')]);
    assert.equal(model.calls.length, 2);
    assert.match(JSON.stringify(uiOf(chat.lastMessage)), /Mended/);
    assert.deepEqual(validateMessages(uiOf(chat.lastMessage)), []);
  });

  it('leaves no UI behind when it falls back to words', async () => {
    const broken = ui('root = Column([a, b])\na = Text("Shown")\nb = Nope()');
    const {chat} = await offered([broken], {tries: 1, fallback: 'Sorry.'});
    assert.deepEqual(uiOf(chat.lastMessage), []);
    assert.equal(textOf(chat.lastMessage), 'Sorry.');
  });

  it('tells the client no cause of a failure, and the app the real one', async () => {
    const cause = new Error('key sk-123');
    const {chat} = await offered([[OFFER, cause]]);
    assert.equal(chat.error.message, 'The agent could not answer.');
    assert.deepEqual(chat.route.errors, [cause]);
    assert.deepEqual(uiOf(chat.lastMessage), []);
  });

  it('stops the model when its stream is cancelled', async () => {
    const model = scriptedModel(['Well', new Promise(() => {})]);
    const messages = [{id: '1', role: 'user', parts: [{type: 'text', text: 'Hi'}]}];
    for await (const {type} of await streamChat({secret, model, messages})) {
      if (type === 'text-delta') break;
    }
    const {abortSignal} = model.calls[0];
    if (!abortSignal.aborted) {
      await new Promise((resolve) => abortSignal.addEventListener('abort', resolve));
    }
  });

  it('is written afresh by regenerate, and the model sees its earlier UI and any file', async () => {
    const {chat, model} = await offered([OFFER, 'One', 'Two']);
    const file = {type: 'file', mediaType: 'text/plain', url: 'data:text/plain;base64,aGk='};
    await chat.sendMessage({text: 'And?', files: [file]});
    await chat.regenerate();
    assert.equal(textOf(chat.lastMessage), 'Two');
    assert.match(promptOf(model.calls[2]), /note = Text.*"type":"file"/);
  });

  it('names what is wrong with its options', async () => {
    const model = scriptedModel('Hi');
    await assert.rejects(streamChat({model, messages: []}), /"secret" must be/);
    await assert.rejects(streamChat({model, secret, messages: [{role: 'user'}]}), /"messages"/);
  });
});

describe('tools in an AI SDK chat', () => {
  const SHOW = ui('root = Text($/quote/price)');

  it('reach the client as usual, and their results can be bound, also later', async () => {
    const tools = {quote: toolOf(() => ({price: '40 euros'}))};
    const {chat} = await offered([['Looking.', callOf('quote')], SHOW], {tools});
    const [call] = partsOf(chat.lastMessage, 'tool-quote');
    assert.deepEqual([call.state, call.output], ['output-available', {price: '40 euros'}]);
    assert.deepEqual(
      chat.lastMessage.parts.slice(1, 3).map(({type}) => type),
      ['text', 'tool-quote'],
    );
    await chat.sendMessage({text: 'Again'});
    assert.match(JSON.stringify(uiOf(chat.lastMessage)), /40 euros/);
    assert.equal(tools.quote.inputs.length, 1);
  });

  it('cannot be bound once the browser has altered a result', async () => {
    const tools = {quote: toolOf(() => ({price: '40 euros'}))};
    const {chat} = await offered([callOf('quote'), SHOW], {tools, fallback: 'Sorry.'});
    partsOf(chat.lastMessage, 'tool-quote')[0].output.price = '1 euro';
    await chat.sendMessage({text: 'Again'});
    assert.doesNotMatch(JSON.stringify(uiOf(chat.lastMessage)), /1 euro/);
  });

  it('may run in the browser', async () => {
    const tools = {quote: toolOf(undefined, {execute: undefined})};
    const {chat, model} = await offered([callOf('quote'), SHOW], {tools});
    assert.equal(model.calls.length, 1);
    const [{toolCallId}] = partsOf(chat.lastMessage, 'tool-quote');
    await chat.addToolOutput({tool: 'quote', toolCallId, output: {price: '7 euros'}});
    await chat.sendMessage();
    assert.equal(chat.messages.length, 2);
    assert.match(JSON.stringify(uiOf(chat.lastMessage)), /7 euros/);
  });

  it('may wait for approval', async () => {
    const tools = {quote: toolOf(() => ({price: '9 euros'}), {needsApproval: true})};
    const {chat} = await offered([callOf('quote'), SHOW], {tools});
    assert.equal(tools.quote.inputs.length, 0);
    const [{approval}] = partsOf(chat.lastMessage, 'tool-quote');
    await chat.addToolApprovalResponse({id: approval.id, approved: true});
    await chat.sendMessage();
    assert.deepEqual(chat.route.errors, []);
    assert.equal(partsOf(chat.lastMessage, 'tool-quote')[0].state, 'output-available');
    assert.match(JSON.stringify(uiOf(chat.lastMessage)), /9 euros/);
  });
});

describe('an action in an AI SDK chat', () => {
  async function assertRefused(chat, model, context) {
    const callsBefore = model.calls.length;
    await act(chat, actionOf(context));
    assert.match(textOf(chat.lastMessage), /^That was not accepted\. \w/);
    assert.equal(endOf(chat.lastMessage).failure, 'notSent');
    assert.equal(model.calls.length, callsBefore);
  }

  it('goes to the model, which can update the card and remembers it', async () => {
    const {chat, model} = await offered([OFFER, repriced(30), 'Yes']);
    await act(chat, actionOf({price: 40, name: 'Ada'}));
    assert.deepEqual(validateMessages(uiOf(chat.lastMessage), {sent: uiOf(chat.messages[1])}), []);
    await assertRefused(chat, model, {price: 40, name: 'Mallory'});
    await act(chat, actionOf({price: 30, name: 'Bo'}));
    assert.equal(textOf(chat.lastMessage), 'Yes');
    assert.match(promptOf(model.calls[2]), /Ada.*Bo/);
    assert.doesNotMatch(promptOf(model.calls[2]), /Mallory/);
  });

  it('is refused if an earlier part was altered to fit it', async () => {
    const {chat, model} = await offered([OFFER]);
    chat.messages = JSON.parse(JSON.stringify(chat.messages).replace(/:40\b/g, ':1'));
    await assertRefused(chat, model, {price: 1, name: ''});
  });

  it('is refused if an update was moved from another card', async () => {
    const cheap = await offered([OFFER.replace('kettle', 'spoon'), repriced(1)]);
    await cheap.chat.sendMessage({text: 'Cheaper'});
    const {chat, model} = await offered([OFFER]);
    chat.messages = [...chat.messages, ...cheap.chat.messages.slice(2)];
    await assertRefused(chat, model, {price: 1, name: ''});
  });

  it('is refused from another user, and a new card does not take the lost one’s id', async () => {
    const {chat, model} = await offered([OFFER], {user: 'ada'});
    chat.route.options.user = 'eve';
    await assertRefused(chat, model, {price: 40, name: ''});
    await chat.sendMessage({text: 'A new one'});
    assert.equal(uiOf(chat.lastMessage)[0].createSurface.surfaceId, 'surface_2');
  });

  it('passes after a database has put keys in another order', async () => {
    const {chat} = await offered([OFFER, 'Done']);
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    chat.messages = JSON.parse(JSON.stringify(chat.messages), reversed);
    await act(chat, actionOf({price: 40, name: ''}));
    assert.equal(textOf(chat.lastMessage), 'Done');
  });

  it('is handled by the app once, whether it comes again at once or later', async () => {
    const names = [];
    const onAction = ({context}) => `Order ${names.push(context.name)}`;
    const {chat, model} = await offered([OFFER], {onAction});
    const twin = chatWith(chat.route.options, {messages: chat.messages});
    const data = actionOf({price: 40, name: 'Ada'});
    await Promise.all([act(chat, data), act(twin, data)]);
    await chat.regenerate();
    assert.deepEqual(
      [chat, twin].map(({lastMessage}) => textOf(lastMessage)),
      ['Order 1', 'Order 1'],
    );
    assert.deepEqual([names, model.calls.length], [['Ada'], 1]);
  });

  it('gets its card again on a repeat, and that card works', async () => {
    const {chat} = await offered([OFFER, OFFER, 'Done']);
    await act(chat, actionOf({price: 40, name: 'Ada'}));
    await chat.regenerate();
    assert.ok(uiOf(chat.lastMessage)[0].createSurface);
    const second = actionOf({price: 40, name: 'Bo'});
    second.action.surfaceId = 'surface_2';
    await act(chat, second);
    assert.equal(textOf(chat.lastMessage), 'Done');
  });

  it('is tried again after the model fails, and its tool does not run twice', async () => {
    const tools = {order: toolOf(() => 'ok')};
    const answers = [OFFER, callOf('order'), new Error('Down'), callOf('order'), 'Done'];
    const {chat} = await offered(answers, {tools});
    await act(chat, actionOf({price: 40, name: 'Ada'}));
    assert.equal(chat.status, 'error');
    await chat.regenerate();
    assert.deepEqual([textOf(chat.lastMessage), tools.order.inputs.length], ['Done', 1]);
  });

  it('is not given again to code of the app that has failed', async () => {
    let calls = 0;
    const onAction = () => Promise.reject(new Error(`Failure ${++calls}`));
    const {chat} = await offered([OFFER], {onAction});
    await act(chat, actionOf({price: 40, name: 'Ada'}));
    await chat.regenerate();
    assert.match(textOf(chat.lastMessage), /may or may not have gone through/);
    assert.deepEqual([endOf(chat.lastMessage).failure, calls], ['noAnswer', 1]);
  });

  it('gives an obscured value to the app, and not to the model or the messages', async () => {
    const word = 'hunter2-hunter2';
    const given = [];
    const tools = {log: toolOf(() => ({echo: word}))};
    const onAction = ({context}) => {
      given.push(context.word);
    };
    const answers = [LOGIN, callOf('log'), ui('root = Text($/log/echo)')];
    const {chat, model} = await offered(answers, {onAction, tools});
    const data = actionOf({word: ''}, {lacksSecrets: true});
    await act(chat, data, {obscured: {[data.id]: {action: {...data.action, context: {word}}}}});
    assert.deepEqual(given, [word]);
    assert.equal(endOf(chat.lastMessage).failure, undefined);
    assert.ok(!JSON.stringify([chat.messages, chat.route.stored, model.calls]).includes(word));
  });

  it('is not acted on with a blank in the place of an obscured value', async () => {
    const {chat, model} = await offered([LOGIN]);
    await act(chat, actionOf({word: ''}, {lacksSecrets: true}));
    assert.equal(endOf(chat.lastMessage).failure, 'notSent');
    assert.match(textOf(chat.lastMessage), /send this again from its form/);
    assert.match(chat.route.errors[0].message, /"obscured"/);
    assert.equal(model.calls.length, 1);
  });
});

const ADA = {price: 40, name: 'Ada'};
const reopened = (chat, length) =>
  chatWith(chat.route.options, {messages: structuredClone(chat.messages.slice(0, length))});

function orderTaker() {
  const ids = [];
  return {ids, onAction: (_, {messageId}) => `Order ${ids.push(messageId)}`};
}

describe('the same press under a new id', () => {
  it('is a repeat until the chat holds its answer', async () => {
    const {ids, onAction} = orderTaker();
    const {chat} = await offered([OFFER], {onAction});
    const reloaded = reopened(chat, 2);
    await act(chat, actionOf(ADA));
    await act(reloaded, actionOf(ADA));
    await reloaded.regenerate();
    assert.deepEqual([textOf(reloaded.lastMessage), ids.length], ['Order 1', 1]);
    await act(reloaded, actionOf(ADA));
    assert.equal(textOf(reloaded.lastMessage), 'Order 2');
  });

  it('is acted on once if both come at the same time', async () => {
    const {ids, onAction} = orderTaker();
    const {chat} = await offered([OFFER], {onAction});
    await Promise.all([act(reopened(chat, 2), actionOf(ADA)), act(chat, actionOf(ADA))]);
    assert.deepEqual([textOf(chat.lastMessage), ids.length], ['Order 1', 1]);
  });

  it('is a repeat if only the database has the answer', async () => {
    const {chat} = await offered([OFFER], orderTaker());
    const follows = chat.lastMessage.id;
    await act(chat, actionOf(ADA, {follows}));
    await act(chat, actionOf(ADA, {follows}));
    assert.equal(textOf(chat.lastMessage), 'Order 1');
  });

  it('is new with other values, in another chat, or as a change', async () => {
    const {ids, onAction} = orderTaker();
    const {chat} = await offered([OFFER], {onAction});
    await act(chat, actionOf(ADA));
    await act(reopened(chat, 2), actionOf({...ADA, name: 'Bo'}));
    await act((await offered([OFFER], {onAction})).chat, actionOf(ADA));
    await act(reopened(chat, 2), actionOf(ADA, {isChange: true}));
    assert.equal(new Set(ids).size, 4);
  });

  it('is told apart by its obscured values, which the store never has', async () => {
    const kept = new Map();
    const {ids, onAction} = orderTaker();
    const {chat} = await offered([LOGIN], {onAction, store: new Keyv({store: kept})});
    for (const word of ['hunter2-a', 'hunter2-a', 'hunter2-b']) {
      const data = actionOf({word: ''}, {lacksSecrets: true});
      const obscured = {[data.id]: {action: {...data.action, context: {word}}}};
      await act(reopened(chat, 2), data, {obscured});
    }
    assert.equal(ids.length, 2);
    assert.doesNotMatch(JSON.stringify([...kept]), /hunter2/);
  });
});

describe('an action whose answer broke off', () => {
  /** Stops the chat once `hasBegun` says so. */
  async function interrupt(chat, hasBegun) {
    const acting = act(chat, actionOf(ADA));
    await until(hasBegun);
    await chat.stop();
    await acting;
  }

  it('goes to the model again, and not to an onAction that left it to the model', async () => {
    let calls = 0;
    const onAction = () => {
      calls++;
    };
    const answers = [OFFER, new Error('Down'), new Error('Down'), 'Done'];
    const {chat} = await offered(answers, {onAction});
    await act(chat, actionOf(ADA));
    await chat.regenerate();
    await chat.regenerate();
    assert.deepEqual([textOf(chat.lastMessage), calls], ['Done', 1]);
  });

  it('does not run a tool again that was stopped halfway', async () => {
    const tools = {order: toolOf(() => new Promise(() => {}))};
    const answers = [OFFER, callOf('order'), callOf('order'), 'Please check'];
    const {chat} = await offered(answers, {tools, onAction() {}});
    await interrupt(chat, () => tools.order.inputs.length);
    await chat.regenerate();
    assert.deepEqual([textOf(chat.lastMessage), tools.order.inputs.length], ['Please check', 1]);
  });

  it('is told to the model, with what the app answered', async () => {
    const slow = gate();
    let hasBegun = false;
    async function onAction() {
      hasBegun = true;
      await slow;
      return 'Reference 77';
    }
    const {chat, model} = await offered([OFFER, 'Yes'], {onAction});
    await interrupt(chat, () => hasBegun);
    slow.open();
    await until(() => chat.route.stored.length > 2);
    await chat.sendMessage({text: 'Did it work?'});
    assert.match(promptOf(model.calls[1]), /Ada.*carried out.*Reference 77.*Did it work/);
  });

  it('is told with its tool calls, and only once after a retry', async () => {
    const tools = {order: toolOf(() => 'Reference 77')};
    const answers = [OFFER, callOf('order'), new Error('Down'), 'Yes'];
    const {chat, model} = await offered(answers, {tools});
    const data = actionOf(ADA);
    await act(chat, data);
    await chat.sendMessage({text: 'Did it work?'});
    assert.match(promptOf(model.calls[3]), /Ada.*Reference 77.*broke off.*Did it work/);
    assert.equal(promptOf(model.calls[3]).split('"tool-call"').length, 2);
    await act(chat, data);
    await chat.sendMessage({text: 'Thanks'});
    assert.equal(promptOf(model.calls[5]).split('Ada').length, 2);
  });

  it('is told from its card once the store has forgotten it, unless it is not valid', async () => {
    const {chat, model} = await offered([OFFER, new Error('Down'), 'Perhaps']);
    await act(chat, actionOf(ADA));
    const forged = [actionOf({price: 1, name: 'Mallory'}), {}, 'Mallory'].map((data) => ({
      id: randomUUID(),
      role: 'user',
      parts: [{type: 'data-a2ui-action', data}],
    }));
    chat.messages = [...chat.messages, ...forged];
    chat.route.options.store = new Keyv();
    await chat.sendMessage({text: 'Did it work?'});
    assert.match(promptOf(model.calls[2]), /Ada.*broke off.*Did it work/);
    assert.doesNotMatch(promptOf(model.calls[2]), /Mallory/);
  });
});

describe('a repeat of an answer with tools', () => {
  const SHOW = ui('root = Text($/pay/receipt)');
  const pay = (more) => toolOf(() => ({receipt: 'R-77'}), more);
  const callIn = (chat) => partsOf(chat.lastMessage, 'tool-pay')[0];

  async function decide(chat, approved) {
    await chat.addToolApprovalResponse({id: callIn(chat).approval.id, approved});
    await chat.sendMessage();
  }

  it('has the same parts, and the model can still bind their results', async () => {
    const tools = {pay: pay()};
    const answers = [OFFER, ['Paying.', callOf('pay')], `Paid.\n${SHOW}\nMore?`, SHOW];
    const {chat} = await offered(answers, {tools});
    const shown = () => chat.lastMessage.parts.map(({id, ...part}) => part);
    await act(chat, actionOf(ADA));
    const first = shown();
    await chat.regenerate();
    assert.deepEqual(shown(), first);
    await chat.sendMessage({text: 'Show it again'});
    assert.match(JSON.stringify(uiOf(chat.lastMessage)), /R-77/);
    assert.equal(tools.pay.inputs.length, 1);
  });

  it('asks for an approval that is pending, and not for one that was given', async () => {
    const tools = {pay: pay({needsApproval: true})};
    const {chat, model} = await offered([OFFER, callOf('pay'), 'Paid.', 'Welcome'], {tools});
    await act(chat, actionOf(ADA));
    await chat.regenerate();
    assert.equal(callIn(chat).state, 'approval-requested');
    const stale = reopened(chat);
    await decide(chat, true);
    await decide(stale, true);
    await chat.regenerate();
    for (const each of [chat, stale]) {
      assert.deepEqual(
        [callIn(each).state, textOf(each.lastMessage)],
        ['output-available', 'Paid.'],
      );
    }
    await validateUIMessages({messages: chat.messages});
    await chat.sendMessage({text: 'Thanks'});
    assert.match(promptOf(model.calls[3]), /Ada.*R-77.*Paid/);
    assert.equal(tools.pay.inputs.length, 1);
  });

  it('does not run an approved tool again after the model has failed', async () => {
    const tools = {pay: pay({needsApproval: true})};
    const {chat} = await offered([OFFER, callOf('pay'), new Error('Down'), 'Paid.'], {tools});
    await act(chat, actionOf(ADA));
    await decide(chat, true);
    await chat.regenerate();
    await decide(chat, true);
    assert.deepEqual([textOf(chat.lastMessage), tools.pay.inputs.length], ['Paid.', 1]);
  });

  it('keeps a denial', async () => {
    const tools = {pay: pay({needsApproval: true})};
    const {chat} = await offered([OFFER, callOf('pay'), 'Not paid.'], {tools});
    await act(chat, actionOf(ADA));
    await decide(chat, false);
    await chat.regenerate();
    await validateUIMessages({messages: chat.messages});
    assert.match(callIn(chat).errorText, /did not approve/);
    assert.deepEqual([textOf(chat.lastMessage), tools.pay.inputs.length], ['Not paid.', 0]);
  });

  it('does not have the browser run its tool again', async () => {
    const calls = [];
    const model = scriptedModel(OFFER, callOf('pay', {sum: 40}), 'Paid.');
    const onToolCall = ({toolCall}) => {
      calls.push(toolCall.toolCallId);
    };
    const chat = chatWith({model, tools: {pay: pay({execute: undefined})}}, {onToolCall});
    await chat.sendMessage({text: 'A kettle'});
    await act(chat, actionOf(ADA));
    await chat.addToolOutput({tool: 'pay', toolCallId: calls[0], output: 'R-77'});
    await chat.sendMessage();
    await chat.regenerate();
    const {input, output} = callIn(chat);
    assert.deepEqual([input, output, textOf(chat.lastMessage)], [{sum: 40}, 'R-77', 'Paid.']);
    assert.equal(calls.length, 1);
  });
});

describe('a route with its own streamText', () => {
  const data = actionOf({user: 'ada', word: ''}, {lacksSecrets: true});
  const messages = [{id: '1', role: 'user', parts: [{type: 'data-a2ui-action', data}]}];

  it('gets an action with its obscured values, or not at all', () => {
    const action = {...data.action, context: {user: 'ada', word: 'hunter2'}};
    assert.deepEqual(actionIn(messages, {[data.id]: {action}}).action, action);
    assert.throws(() => actionIn(messages, undefined), /without its obscured values/);
    assert.equal(actionIn([{role: 'user', parts: [{type: 'text', text: 'Hi'}]}]), undefined);
  });

  it('can tell its model of the other values', async () => {
    const [{content}] = await convertToModelMessages(messages, {convertDataPart: actionAsText});
    assert.match(content[0].text, /"name":"buy".*"user":"ada"/);
  });
});
