import {expect, waitUntil} from '@open-wc/testing';
import '../../../src/entries/chat.ts';
import {visibleText} from '../../support/dom.js';
import {manualAgent} from '../../support/manual-agent.js';
import {bind, event, record, setData} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {press, violationsIn} from '../components/support.js';
import {inWidth} from './structure-support.js';
import {extendedSurface, showOne} from './support.js';

const texts = ['Track it', 'Return it'];
const chips = (props) => record('Suggestions', 'chips', {texts, ...props});

describe('Suggestions on their own', () => {
  it('raise an action with the text, and mark only that chip', async () => {
    const page = await showOne('Suggestions', {texts});
    const answer = Promise.withResolvers();
    page.element.addEventListener('a2ui-action', (raised) => raised.waitUntil(answer.promise));
    await page.press('Return it');
    await press('Enter');
    expect(page.actions.map(({name, context}) => [name, context])).to.deep.equal([
      ['suggestion', {text: 'Return it'}],
    ]);
    expect(page.findAll('button').map(({ariaBusy}) => ariaBusy)).to.deep.equal([null, 'true']);
    answer.resolve();
    await waitUntil(() => page.button('Return it').getAttribute('aria-description') === 'Sent');
    expect(await violationsIn(page.element)).to.deep.equal([]);
  });

  it('take any data, and leave blank texts out', async () => {
    const action = event('pick', {choice: bind('.')});
    const page = await showOne('Suggestions', {texts: bind('/texts'), action}, {}, inWidth(328));
    await page.send(setData('/texts', [null, ' ', '**Yes**', 7, 'w'.repeat(200)]));
    expect(page.findAll('button')).to.have.length(3);
    expect(page.element.scrollWidth).to.equal(328);
    await page.press('**Yes**');
    expect(page.actions[0].context).to.deep.equal({choice: '**Yes**'});
    await page.send(setData('/texts', 'Only one'));
    await page.press('Only one');
    expect(page.actions[1].context).to.deep.equal({choice: 'Only one'});
  });
});

describe('Suggestions in a chat', () => {
  async function start(records = [chips()], attributes = '') {
    const page = await show(
      undefined,
      `<a2ui-provider><a2ui-chat ${attributes}></a2ui-chat></a2ui-provider>`,
    );
    const chat = page.find('a2ui-chat');
    const agent = manualAgent();
    chat.transport = agent.transport;
    const answered = chat.send('Hi');
    (await agent.turn(1)).answer(extendedSurface(records));
    await answered;
    await chat.updateComplete;
    const said = () => page.findAll('[part=user-message]').map(visibleText);
    return {...page, ...agent, chat, said};
  }

  it("say the text as the person's message, and leave the message box alone", async () => {
    const page = await start();
    await page.type(page.find('textarea'), 'And also');
    await page.press('Track it');
    expect((await page.turn(2)).text).to.equal('Track it');
    expect(page.said()).to.deep.equal(['Hi', 'Track it']);
    expect(page.actions).to.deep.equal([]);
    expect(page.find('textarea').value).to.equal('And also');
    expect(JSON.stringify(page.chat.save().messages.at(-1))).to.contain('Track it');
  });

  it('say a text once until its answer has ended, and another meanwhile', async () => {
    const page = await start();
    await page.press('Track it');
    await press('Enter');
    await page.press('Return it');
    expect(page.said()).to.deep.equal(['Hi', 'Track it', 'Return it']);
    (await page.turn(2)).answer();
    await waitUntil(() => !page.button('Track it').ariaDisabled);
  });

  it('never say an obscured value', async () => {
    const field = record('TextField', 'pin', {
      label: 'PIN',
      value: bind('/texts/0'),
      variant: 'obscured',
    });
    const page = await start([field, chips({texts: bind('/texts')})]);
    await page.type(page.find('input'), '471');
    await page.chat.updateComplete;
    await page.press('471');
    expect(page.said()).to.deep.equal(['Hi']);
    expect(page.errors[0].message).to.contain('obscured');
  });

  it('are disabled with the chat', async () => {
    const page = await start([chips()], 'disabled');
    expect(page.button('Track it').disabled).to.equal(true);
  });
});
