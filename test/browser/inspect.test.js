import {expect} from '@open-wc/testing';
import {bind, record, surfaceOf} from '../support/messages.js';
import {show} from '../support/surface.js';

describe('inspect', () => {
  it("gives the record, the row and the values behind an element in a template's row", async () => {
    const field = record('TextField', 'name', {label: 'Name', value: bind('name')});
    const list = record('List', 'root', {children: {path: '/people', componentId: 'name'}});
    const page = await show(surfaceOf([list, field], {people: [{name: 'Ada'}, {name: 'Bo'}]}));
    const found = page.element.inspect(page.findAll('input')[1]);
    expect(found.record).to.deep.equal(field);
    expect(found.path).to.equal('/people/1');
    expect(found.props.value).to.equal('Bo');
    expect(found.element).to.equal(page.findAll('a2ui-text-field')[1]);
  });

  it('leaves an obscured value out', async () => {
    const props = {label: 'PIN', value: bind('/pin'), variant: 'obscured'};
    const page = await show(surfaceOf([record('TextField', 'root', props)], {pin: '1234'}));
    expect(page.element.inspect(page.find('input')).props).not.to.have.property('value');
  });

  it('gives nothing for an element outside', async () => {
    const page = await show(surfaceOf([record('Text', 'root', {text: 'Hi'})]));
    expect(page.element.inspect(document.body)).to.equal(undefined);
  });
});
