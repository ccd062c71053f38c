import {expect} from '@open-wc/testing';
import {extendedCatalog} from '../../src/entries/extended.ts';
import {registerCatalog} from '../../src/entries/index.ts';
import '../../src/entries/notation.ts';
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
