import {expect} from '@open-wc/testing';
import {bind, invoke, record, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';

// Any file on the test server will do: only the address matters.
const PICTURE = new URL('/package.json', location.href).href;

describe('Text in a surface', () => {
  it('keeps a fixed picture while a person types, and drops one whose address holds the typing', async () => {
    const text = invoke('formatString', {
      value: `\${/name} ![Logo](${PICTURE}) ![Badge](${PICTURE}?\${/name})`,
    });
    const page = await show(
      surfaceOf(
        [
          record('TextField', 'field', {label: 'Name', value: bind('/name')}),
          record('Text', 'greeting', {text}),
        ],
        {name: ''},
      ),
    );
    expect(page.findAll('img').map(({alt}) => alt)).to.eql(['Logo', 'Badge']);
    await page.type(page.find('input'), 'Ana');
    expect(page.findAll('img').map(({src}) => src)).to.eql([PICTURE]);
    expect(page.errors).to.eql([]);
    expect(page.text()).to.contain('Ana Badge');
  });

  it('has shown all its markdown when the surface says that it is complete', async () => {
    const page = await show(
      surfaceOf([
        record('Text', 'root', {text: '**a** [b](https://example.com/)\n\n'.repeat(1000)}),
      ]),
    );
    expect(page.findAll('a').length).to.equal(1000);
  });
});
