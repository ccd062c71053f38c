import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {extendedCatalog} from '../../src/entries/extended.ts';
import {NotSentError, registerCatalog} from '../../src/entries/index.ts';
import {RefusedError} from '../../src/protocol/outcome.ts';
import {focusedElement} from '../../src/util/dom/focus.ts';
import {visibleText} from '../support/dom.js';
import {manualAgent} from '../support/manual-agent.js';
import {
  bind,
  event,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';
import {click, show} from '../support/surface.js';

registerCatalog(extendedCatalog);

const amount = record('TextField', 'amount', {label: 'Amount', value: bind('/amount')});
const pay = labelledButton('Pay', {amount: bind('/amount')}, {variant: 'primary'});
const payment = (options) =>
  surfaceOf([amount, pay, labelledButton('Help')], {amount: '5'}, options);
const orders = (...ids) => ids.map((id) => ({id}));

const table = () => {
  const rowActions = [{label: 'Refund', action: event('refund', {id: bind('id')})}];
  const records = [record('DataTable', 'root', {rows: bind('/rows'), rowActions})];
  return surfaceOf(records, {rows: orders('A', 'B', 'C')}, {catalogId: extendedCatalog.id});
};
const list = () => {
  const rows = record('List', 'root', {children: template('/rows', 'Refund')});
  return surfaceOf([rows, labelledButton('Refund', {id: bind('id')})], {
    rows: orders('A', 'B', 'C'),
  });
};

function withHelpers(page) {
  const notices = () => page.findAll('[part=notice]').map(visibleText);
  return {
    ...page,
    notices,
    rowButtons: () => page.findAll('button.button'),
    payButton: () => page.find('button.primary'),
    notice: (text) => waitUntil(() => notices().some((each) => each.includes(text)), text),
    markedAsSent: () => waitUntil(() => page.find('.mark.sent'), 'No button shows as sent.'),
  };
}

async function start(messages) {
  const page = await show();
  const agent = manualAgent();
  page.element.transport = agent.transport;
  await page.send(messages);
  return {...withHelpers(page), ...agent};
}

async function startAnswered() {
  const page = await start(payment());
  await page.press('Pay');
  (await page.turn(1)).answer();
  await page.markedAsSent();
  return page;
}

describe('an action that was answered', () => {
  it('shows as sent, and is not sent again by a click or by Enter', async () => {
    const page = await startAnswered();
    expect(page.payButton().getAttribute('aria-description')).to.equal('Sent');
    await click(page.payButton());
    page.find('input').focus();
    await sendKeys({press: 'Enter'});
    await page.notice('This has been sent already.');
    expect(page.actions).to.have.length(1);
  });

  it('is sent again, under a new id, when the person chooses to', async () => {
    const page = await startAnswered();
    await click(page.payButton());
    await page.press('Send again');
    const again = await page.turn(2);
    expect(again.context).to.deep.equal({amount: '5'});
    expect(again.id).not.to.equal(page.turns[0].id);
    expect(page.notices()).to.deep.equal([]);
  });

  it('can be sent again once a value has changed', async () => {
    const page = await startAnswered();
    await page.type(page.find('input'), '0');
    await page.press('Pay');
    expect((await page.turn(2)).context).to.deep.equal({amount: '50'});
  });

  it('can be sent again once the agent has updated the surface', async () => {
    const page = await startAnswered();
    await page.send(setData('/step', 2));
    await page.press('Pay');
    expect((await page.turn(2)).id).not.to.equal(page.turns[0].id);
  });

  it('is ready at once if its own answer updated the surface', async () => {
    const page = await start(payment());
    await page.press('Pay');
    (await page.turn(1)).answer(setData('/step', 2));
    await waitUntil(() => !page.find('[aria-busy]'));
    expect(page.find('.mark')).to.equal(undefined);
  });

  it('is not sent twice by a quick second Enter, even if its answer updated the surface', async () => {
    const page = await start(payment());
    page.transport.send = async (_, inbox) => inbox.messages(setData('/status', 'paid'));
    const enter = () => sendKeys({press: 'Enter'});
    const clock = performance.now;
    // The two presses are at the same moment, however slow the machine is.
    const now = performance.now();
    performance.now = () => now;
    try {
      page.find('input').focus();
      await enter();
      await enter();
    } finally {
      performance.now = clock;
    }
    expect(page.actions).to.have.length(1);
  });

  it('leaves the focus in the surface when the answer takes the form away', async () => {
    const page = await start(payment());
    page.find('input').focus();
    await sendKeys({press: 'Enter'});
    (await page.turn(1)).answer(setComponents([record('Text', 'root', {text: 'Paid'})]));
    await waitUntil(() => page.text() === 'Paid');
    expect(focusedElement().getAttribute('part')).to.equal('surface');
  });
});

describe('an action that failed', () => {
  async function startFailed(fail, messages = payment()) {
    const page = await start(messages);
    await page.press('Pay');
    (await page.turn(1))[fail]();
    await waitUntil(() => page.notices().length);
    return page;
  }

  it('says "not sent" only if it cannot have been acted on', async () => {
    const page = await startFailed('refuse');
    expect(page.notices()).to.deep.equal(['This was not sent. Try again']);
  });

  it('says "no answer" after a drop, and still does if the retry is not sent', async () => {
    const page = await startFailed('drop');
    await page.press('Try again');
    (await page.turn(2)).refuse();
    await page.notice('No answer came.');
    expect(page.text()).not.to.contain('fetch');
  });

  it('is tried again with the values, the data model and the id of the first try', async () => {
    const page = await startFailed('drop', payment({sendDataModel: true}));
    await page.type(page.find('input'), '00');
    await page.notice('Trying again sends what was entered before your changes.');
    await page.press('Try again');
    const retry = await page.turn(2);
    const [first] = page.turns;
    expect(retry.id).to.equal(first.id);
    expect(retry.messages).to.deep.equal(first.messages);
    expect(retry.dataModel).to.deep.equal(first.dataModel);
  });

  it('can be sent as a new action once the agent has failed to say what became of it', async () => {
    const page = await startFailed('drop');
    expect(page.button('Send again')).to.equal(undefined);
    await page.press('Try again');
    const retry = await page.turn(2);
    retry.inbox.text('It may or may not have gone through.');
    retry.drop();
    await page.notice('No answer came.');
    await page.press('Send again');
    const again = await page.turn(3);
    expect(again.id).not.to.equal(retry.id);
    expect(again.context).to.deep.equal({amount: '5'});
  });

  it('gives the focus back to its button on "Try again"', async () => {
    const page = await startFailed('drop');
    await page.press('Try again');
    expect(focusedElement()).to.equal(page.payButton());
  });

  it('keeps its id when its own button sends the same values, also after another action', async () => {
    const page = await startFailed('drop');
    await page.press('Help');
    expect(page.notices()).to.deep.equal([]);
    const help = await page.turn(2);
    expect(help.unanswered).to.deep.equal([page.turns[0].id]);
    await page.press('Pay');
    expect((await page.turn(3)).id).to.equal(page.turns[0].id);
  });

  it('gives way to other values, which are another action', async () => {
    const page = await startFailed('refuse');
    await page.type(page.find('input'), '0');
    await page.press('Pay');
    expect((await page.turn(2)).id).not.to.equal(page.turns[0].id);
    expect(page.notices()).to.deep.equal([]);
  });

  it('shows its notice inside an open dialog, and outside once that is closed', async () => {
    const modal = record('Modal', 'root', {trigger: 'open', content: 'Pay'});
    const page = await start(surfaceOf([modal, record('Text', 'open', {text: 'Open'}), pay], {}));
    await click(page.find('[part=modal-trigger]'));
    await page.press('Pay');
    (await page.turn(1)).refuse();
    await page.notice('This was not sent.');
    await page.press('Try again');
    (await page.turn(2)).refuse();
    await page.notice('This was not sent.');
    await sendKeys({press: 'Escape'});
    await waitUntil(() => page.find('[part=surface] > .notices'));
  });
});

for (const [name, rows] of Object.entries({table, list})) {
  describe(`the buttons in the rows of a ${name}`, () => {
    const busyRows = (page) => page.rowButtons().map((button) => button.hasAttribute('aria-busy'));

    it('are busy one by one, and that goes with the row', async () => {
      const page = await start(rows());
      await click(page.rowButtons()[0]);
      await click(page.rowButtons()[2]);
      await page.send(setData('/rows', orders('new', 'A', 'B', 'C')));
      expect(busyRows(page)).to.deep.equal([false, true, false, true]);
      await click(page.rowButtons()[1]);
      expect(page.actions.map(({context}) => context.id)).to.deep.equal(['A', 'C']);
    });

    it('retry for the same record after the rows have moved', async () => {
      const page = await start(rows());
      await click(page.rowButtons()[1]);
      (await page.turn(1)).refuse();
      await page.notice('This was not sent.');
      await page.send(setData('/rows', orders('new', 'A', 'B', 'C')));
      expect(page.find('.mark.failed').parentElement).to.equal(page.rowButtons()[2]);
      await page.press('Try again');
      expect((await page.turn(2)).context).to.deep.equal({id: 'B'});
    });

    it('show as sent one by one', async () => {
      const page = await start(rows());
      await click(page.rowButtons()[1]);
      (await page.turn(1)).answer();
      await page.markedAsSent();
      expect(page.findAll('.mark')).to.have.length(1);
      await click(page.rowButtons()[0]);
      expect((await page.turn(2)).context).to.deep.equal({id: 'A'});
    });
  });
}

describe('the rows of a table', () => {
  it('are named in their notices', async () => {
    const page = await start(table());
    await click(page.rowButtons()[1]);
    (await page.turn(1)).refuse();
    await page.notice('Refund: B This was not sent.');
  });

  it('keep their busy buttons when they are written into the record', async () => {
    const withRows = (...ids) => ({
      ...table()[1].updateComponents.components[0],
      rows: orders(...ids),
    });
    const page = await start([table()[0], setComponents([withRows('A', 'B')])]);
    await click(page.rowButtons()[0]);
    await page.send(setComponents([withRows('new', 'A', 'B')]));
    await click(page.rowButtons()[1]);
    await click(page.rowButtons()[0]);
    expect(page.actions.map(({context}) => context.id)).to.deep.equal(['A', 'new']);
  });
});

describe('waitUntil, with no transport', () => {
  async function startWaiting() {
    const page = withHelpers(await show(payment()));
    const tries = [];
    page.element.addEventListener('a2ui-action', (raised) => {
      const {messageId} = raised;
      raised.waitUntil(new Promise((resolve, reject) => tries.push({messageId, resolve, reject})));
    });
    await page.press('Pay');
    return {...page, tries};
  }

  it('keeps the button busy, and then shows it as sent', async () => {
    const page = await startWaiting();
    expect(page.payButton().getAttribute('aria-busy')).to.equal('true');
    page.tries[0].resolve();
    await page.markedAsSent();
    await click(page.payButton());
    expect(page.tries).to.have.length(1);
  });

  it('offers a retry under the same message id', async () => {
    const page = await startWaiting();
    page.tries[0].reject(new Error('Timed out'));
    await page.notice('No answer came.');
    await page.press('Try again');
    expect(page.tries[1].messageId).to.equal(page.tries[0].messageId);
    expect(page.actions[1]).to.deep.equal(page.actions[0]);
  });

  it("gives a retry the first try's data model", async () => {
    const page = withHelpers(await show(payment({sendDataModel: true})));
    const amounts = [];
    page.element.addEventListener('a2ui-action', (raised) => {
      const {surfaces} = page.element.engine.clientDataModel(raised.detail).a2uiClientDataModel;
      amounts.push(surfaces.main.amount);
      raised.waitUntil(Promise.reject(new Error('Timed out')));
    });
    await page.press('Pay');
    await page.type(page.find('input'), '00');
    await page.press('Try again');
    expect(amounts).to.deep.equal(['5', '5']);
  });

  it('says "not sent" for a NotSentError', async () => {
    const page = await startWaiting();
    page.tries[0].reject(new NotSentError('Signed out'));
    await page.notice('This was not sent.');
    expect(page.errors[0].message).to.equal('The action "Pay" was not sent: Signed out');
  });

  it('throws when it is called too late', async () => {
    const page = await show(payment());
    let raised;
    page.element.addEventListener('a2ui-action', (each) => {
      raised = each;
    });
    await page.press('Pay');
    expect(() => raised.waitUntil(Promise.resolve())).to.throw('before any "await"');
  });

  it('is not needed: without it each press raises the action', async () => {
    const page = await show(payment());
    await page.press('Pay');
    await page.press('Pay');
    expect(page.actions).to.have.length(2);
  });
});

describe('an action that carries an upload', () => {
  async function startUploading() {
    const upload = record('FileUpload', 'photo', {label: 'Photo', value: bind('/photo')});
    const send = labelledButton('Send', {ticket: bind('/ticket'), photo: bind('/photo')});
    const page = await start(
      surfaceOf([upload, send], {ticket: 1}, {catalogId: extendedCatalog.id}),
    );
    const transfer = {};
    page.element.upload = () => new Promise((done, fail) => Object.assign(transfer, {done, fail}));
    await page.element.updateComplete;
    const picked = new DataTransfer();
    picked.items.add(new File(['x'], 'dent.txt'));
    const input = page.find('input[type=file]');
    input.files = picked.files;
    input.dispatchEvent(new Event('change'));
    await page.element.updateComplete;
    return {...page, transfer};
  }

  it('is held back while a listed file has failed', async () => {
    const page = await startUploading();
    page.transfer.fail(new Error('Too slow'));
    await waitUntil(() => page.text().includes('Upload failed'));
    await page.press('Send');
    expect(page.actions).to.deep.equal([]);
    expect(page.text()).to.contain('Try again, or remove the file.');
    await click(page.find('[aria-label="Remove dent.txt"]'));
    await page.press('Send');
    expect(page.actions).to.have.length(1);
  });

  it('says that it was not sent when the upload that it waited for is cancelled', async () => {
    const page = await startUploading();
    await page.press('Send');
    await click(page.find('[aria-label="Cancel dent.txt"]'));
    await page.notice('This was not sent.');
    expect(page.actions).to.deep.equal([]);
  });

  it('is not sent for another record that the agent wrote while it waited', async () => {
    const page = await startUploading();
    await page.press('Send');
    await page.send(setData('/ticket', 2));
    page.transfer.done('file-1');
    await page.notice('This was not sent.');
    expect(page.actions).to.deep.equal([]);
  });
});

describe('an action that the agent refuses', () => {
  it('says so on a surface with no chat around it, and offers no retry', async () => {
    const page = await start(payment());
    await click(page.payButton());
    const turn = await page.turn(1);
    turn.inbox.text('The price has changed.');
    turn.fail(new RefusedError());
    await page.notice('not accepted');
    expect(page.notices()).to.eql(['This was not accepted.']);
  });
});
