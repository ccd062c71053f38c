import {expect, fixture} from '@open-wc/testing';
import '../../src/entries/chat.ts';
import {extendedCatalog} from '../../src/entries/extended.ts';
import {registerCatalog} from '../../src/entries/index.ts';
import '../../src/entries/notation.ts';
import {find, visibleText} from '../support/dom.js';
import {createSurface, record, setComponents} from '../support/messages.js';
import {pipe} from '../support/pipe.js';
import {show} from '../support/surface.js';

registerCatalog(extendedCatalog);

describe('raw model text in the notation', () => {
  it('keeps what is typed and the focus while it streams, and sends only once it has ended', async () => {
    const page = await show();
    const stream = pipe(page);
    await stream.write('Here.\n<a2ui>\nroot = Card(["## Book", TextField("Name", $/form/name), ');
    const field = page.find('input');
    await page.type(field, 'Ada');
    await stream.write('more, Button("Send", Event("send"))])\n');
    await page.press('Send');
    expect(page.actions).to.eql([]);

    await page.type(field, ' L');
    await stream.write(
      'more = [NumberField("Guests", $/form/guests)]\n$/form = {guests: 2}\n</a2ui>',
    );
    await stream.end();
    expect(page.find('input')).to.equal(field);
    expect(field.matches(':focus')).to.be.true;
    await page.press('Send');
    expect(page.actions.map(({context}) => context)).to.eql([{name: 'Ada L', guests: 2}]);
    expect(page.errors).to.eql([]);
  });

  it('opens a Modal without a word to the agent', async () => {
    const page = await show();
    await page.element.consume(
      new Response('<a2ui>root = Modal(Button("Terms"), "Be kind.")</a2ui>'),
    );
    await page.element.updateComplete;
    await page.press('Terms');
    expect(page.find('dialog').open).to.be.true;
    expect([page.actions, page.errors]).to.eql([[], []]);
  });

  it('takes a faulty answer back, and names the line', async () => {
    const page = await show();
    await page.element.consume(new Response('<a2ui>\nroot = ["Shown",\n  Bagde("x")]\n</a2ui>'));
    await page.element.updateComplete;
    expect(page.text()).to.equal('This content could not be displayed.');
    expect(page.errors[0].message).to.match(/^Line 3: .* did you mean "Badge"\?$/);
  });

  it('gives each answer a surface of its own, unless it names one', async () => {
    const page = await show();
    for (const source of [
      'surface("a")\nroot = $/n\n$/n = 1',
      'root = "B"',
      'surface("a")\n$/n = 2',
    ]) {
      await page.element.consume(new Response(`<a2ui>${source}</a2ui>`));
    }
    await page.element.updateComplete;
    expect([page.text(), page.errors]).to.eql(['2 B', []]);
  });
});

describe('a chat says once that an answer cannot show', () => {
  const FALLBACK = /could not be displayed/g;
  const faulty = '<a2ui>\nroot = Column([Text("Hi"), Tabel($/x)])\n</a2ui>';
  const stray = setComponents([record('Text', 'root', {text: 'Hi'})]);
  stray.updateComponents.surfaceId = 'other';

  async function answerWith(body) {
    const chat = await fixture('<a2ui-chat></a2ui-chat>');
    const errors = [];
    chat.addEventListener('a2ui-error', (event) => {
      errors.push(event.detail);
      event.preventDefault();
    });
    chat.transport = {
      async send({text}, inbox) {
        if (text) await inbox.read(new Response(body));
      },
    };
    await chat.send('Go');
    await chat.updateComplete;
    return {chat, errors, log: visibleText(find(chat, '[part~=log]'))};
  }

  for (const [name, body] of Object.entries({
    'faulty notation after prose': `Here is your form.\n${faulty}`,
    'faulty notation alone': faulty,
    'notation that never showed': '<a2ui>root = Tabel($/x)</a2ui>',
    'an empty block': '<a2ui></a2ui>',
    'JSON that does not parse': 'Here. <a2ui-json>{"a": ...}</a2ui-json>',
    'records with no envelope': 'Here.\n```\n[{"id":"root","component":"Text","text":"Hi"}]\n```\n',
    'records for another surface': JSON.stringify([createSurface(), stray]),
  })) {
    it(`for ${name}`, async () => {
      expect((await answerWith(body)).log.match(FALLBACK)).to.have.length(1);
    });
  }

  it('and names the surface of the fault', async () => {
    expect((await answerWith(faulty)).errors[0].surfaceId).to.equal('default_surface');
  });

  it('with a retry, if it was cut off', async () => {
    const {chat, log} = await answerWith('Here:\n<a2ui>\nroot = Column([Text("Hi"), Button("Se');
    expect(log).to.include('cut off').and.not.match(FALLBACK);
    expect(find(chat, '[part~=retry]')).to.exist;
  });
});
