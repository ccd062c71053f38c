import {expect} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {html, LitElement} from 'lit';
import {basicCatalog, defineCatalog, Engine} from '../../src/entries/index.ts';
import {bind, labelledButton, record, setComponents, surfaceOf} from '../support/messages.js';
import {show} from '../support/surface.js';

const field = record('TextField', 'field', {label: 'Name', value: bind('/name')});
const words = record('Text', 'words', {text: 'More'});

describe('A field that is being typed in', () => {
  for (const [type, props] of [
    ['Card', {child: 'field'}],
    ['Modal', {trigger: 'field', content: 'words'}],
    ['Tabs', {tabs: [{title: 'One', child: 'field'}]}],
  ]) {
    it(`keeps the focus when it moves into a new ${type}`, async () => {
      const page = await show(surfaceOf([field]));
      await page.type(page.find('input'), 'a');
      const root = record('Column', 'root', {children: ['wrapper']});
      page.element.process(setComponents([root, record(type, 'wrapper', props), words]));
      await page.element.updateComplete;
      await sendKeys({type: 'b'});
      expect(page.element.engine.surfaces.get('main').data.value).to.deep.equal({name: 'ab'});
    });
  }

  it("is submitted by Enter inside a design system's dialog", async () => {
    class Dialog extends LitElement {
      render = () => html`<dialog open><slot></slot></dialog>`;
    }
    customElements.define('x-dialog', Dialog);
    class Modal extends LitElement {
      render = () => html`<x-dialog><slot name="content"></slot></x-dialog>`;
    }
    const page = await show([]);
    const catalogs = [defineCatalog({extends: basicCatalog, elements: {Modal}})];
    page.element.engine = new Engine({catalogs});
    page.element.process(
      surfaceOf([
        record('Modal', 'root', {trigger: 'words', content: 'form'}),
        record('Column', 'form', {children: ['field', 'Save']}),
        [field, words, ...labelledButton('Save', undefined, {variant: 'primary'})],
      ]),
    );
    await page.element.updateComplete;
    await page.type(page.find('input'), 'a');
    await sendKeys({press: 'Enter'});
    expect(page.actions.map(({name}) => name)).to.deep.equal(['Save']);
  });
});
