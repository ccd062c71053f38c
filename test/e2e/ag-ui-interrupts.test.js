import assert from 'node:assert/strict';
import {describe, test} from 'node:test';
import {
  behindMiddleware,
  connectByUrl,
  CONNECTIONS,
  interruptedBy,
  toolCall,
  words,
} from '../support/ag-ui.js';
import {serve, useBrowser} from '../support/e2e.js';
import {converse, errorsOf, gate, idle, press, sees, transcriptOf} from '../support/live.js';

const open = useBrowser();

const EMAIL = {id: 'mail', reason: 'tool_call', toolCallId: 'c', message: 'Send the email?'};
const ASKS = [...toolCall('c', 'sendEmail', {to: 'ada@example.com'}), interruptedBy(EMAIL)];
const DONE = words('done', 'Done.');
const resolved = (interruptId, payload) => ({interruptId, status: 'resolved', payload});
const buttons = (page, name) => page.getByRole('button', {name, exact: true});

/** A chat whose agent gives `runs` in order. The first has been asked for. */
async function chatAfter(t, connect, ...runs) {
  const inputs = [];
  const handle = behindMiddleware(() => runs[inputs.length - 1] ?? [], inputs);
  const page = await open(t, await serve(t, {body: '<a2ui-chat persist="a"></a2ui-chat>', handle}));
  await connect(page);
  await converse(page, 'Go');
  return {page, inputs, resumes: () => inputs.slice(1).map(({resume}) => resume)};
}

for (const [kind, connect] of CONNECTIONS) {
  describe(`an interrupt, given ${kind}`, () => {
    test('shows its call, outlasts a reload, and is resumed once', async (t) => {
      const {page, inputs, resumes} = await chatAfter(t, connect, ASKS, DONE);
      await page.reload();
      await connect(page);
      await sees(page, 'Send the email?');
      await sees(page, 'To: ada@example.com');
      await buttons(page, 'Approve').dblclick();
      await sees(page, 'Done.');
      await sees(page, 'Approved');
      await converse(page, 'Thanks');
      assert.equal(await buttons(page, 'Decline').count(), 0);
      assert.deepEqual(resumes(), [[resolved('mail', {approved: true})], undefined]);
      assert.equal(inputs[1].threadId, inputs[0].threadId);
      assert.equal(inputs[1].forwardedProps.a2uiAction, undefined);
      assert.deepEqual(await errorsOf(page), []);
    });

    test('is open again if the server turns the answer away', async (t) => {
      const {page} = await chatAfter(t, connect, ASKS);
      await page.route('**/run', (route) => route.fulfill({status: 503}));
      await press(page, 'Approve');
      await sees(page, 'This was not sent.');
      assert.equal(await buttons(page, 'Decline').count(), 1);
    });

    test('is gone after reset()', async (t) => {
      const {page, resumes} = await chatAfter(t, connect, ASKS, DONE);
      await page.locator('a2ui-chat').evaluate((chat) => chat.reset());
      await converse(page, 'Afresh');
      assert.deepEqual(await transcriptOf(page), ['Afresh', 'Done.']);
      assert.deepEqual(resumes(), [undefined]);
    });

    test('does not lock the chat if the agent has forgotten it', async (t) => {
      const refusal = [{type: 'RUN_ERROR', message: 'No such interrupt.'}];
      const {page, resumes} = await chatAfter(t, connect, ASKS, refusal, DONE);
      await press(page, 'Decline');
      await sees(page, 'Try again');
      await converse(page, 'Something else');
      await sees(page, 'Done.');
      assert.deepEqual(resumes(), [[resolved('mail', {approved: false})], undefined]);
    });
  });
}

test('a typed answer stays below its question', async (t) => {
  const {page, resumes} = await chatAfter(t, connectByUrl, ASKS, DONE);
  await converse(page, 'No.');
  await sees(page, 'Declined');
  assert.deepEqual((await transcriptOf(page)).slice(2), ['No.', 'Done.']);
  assert.deepEqual(resumes(), [[resolved('mail', {approved: false})]]);
});

test('several interrupts are resumed by one run, once each has its answer', async (t) => {
  const questions = ['a', 'b'].map((id) => ({
    id,
    reason: 'confirmation',
    message: `Delete ${id}?`,
  }));
  const {page, resumes} = await chatAfter(t, connectByUrl, [interruptedBy(...questions)], DONE);
  await buttons(page, 'Decline').last().click();
  await sees(page, 'Declined');
  await page.reload();
  await connectByUrl(page);
  await press(page, 'Approve');
  await sees(page, 'Done.');
  assert.deepEqual(resumes(), [[resolved('a', true), resolved('b', false)]]);
});

test('a resumed run that is stopped can be tried again with the same answer', async (t) => {
  const never = gate();
  t.after(never.open);
  async function* stalls() {
    yield* words('w', 'Sending.');
    await never;
  }
  const {page, resumes} = await chatAfter(t, connectByUrl, ASKS, stalls(), DONE);
  await press(page, 'Approve');
  await sees(page, 'Sending.');
  await press(page, 'Stop');
  await press(page, 'Try again');
  await sees(page, 'Done.');
  const approval = [resolved('mail', {approved: true})];
  assert.deepEqual(resumes(), [approval, approval]);
});

test('a schema becomes a form that is checked, and whose answer has its types', async (t) => {
  const responseSchema = {
    type: 'object',
    properties: {
      room: {$ref: '#/$defs/Room'},
      guests: {type: 'integer', minimum: 1, maximum: 8},
      day: {type: 'string', format: 'date'},
      needsScreen: {type: 'boolean'},
      contact: {anyOf: [{type: 'string', format: 'email'}, {type: 'null'}], default: null},
      doorCode: {type: 'string', format: 'password'},
    },
    required: ['room', 'guests', 'day'],
    $defs: {Room: {enum: [101, 102]}},
  };
  const asks = [interruptedBy({id: 'f', reason: 'input_required', responseSchema})];
  const {page, resumes} = await chatAfter(t, connectByUrl, asks, DONE);
  await page.getByLabel('102').check();
  await page.getByLabel('Guests').fill('2.5');
  await page.getByLabel('Day').fill('2030-05-06');
  await page.getByLabel('Door code').fill('open-5esame');
  await press(page, 'Submit');
  await sees(page, 'Enter a whole number.');
  await page.getByLabel('Guests').fill('3');
  await press(page, 'Submit');
  await sees(page, 'Guests: 3');
  await idle(page);
  const payload = {
    room: 102,
    guests: 3,
    day: '2030-05-06',
    needsScreen: false,
    doorCode: 'open-5esame',
  };
  assert.deepEqual(resumes(), [[resolved('f', payload)]]);
  const saved = await page.locator('a2ui-chat').evaluate((chat) => chat.save({drafts: true}));
  assert.doesNotMatch(JSON.stringify(saved), /5esame/);
  assert.deepEqual(await errorsOf(page), []);
});
