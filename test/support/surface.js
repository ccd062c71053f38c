import {fixture} from '@open-wc/testing';
import {sendKeys, sendMouse} from '@web/test-runner-commands';
import '../../src/entries/index.ts';
import {find, findAll, visibleText} from './dom.js';

/** A real mouse click in the middle of an element. */
export async function click(element) {
  element.scrollIntoView({block: 'nearest'});
  const {x, y, width, height} = element.getBoundingClientRect();
  await sendMouse({
    type: 'click',
    position: [Math.round(x + width / 2), Math.round(y + height / 2)],
  });
}

/** Real key presses, at the end of a field. */
export async function type(field, text) {
  field.focus();
  await sendKeys({press: 'End'});
  await sendKeys({type: text});
}

/** Puts a surface on the page, hands it `messages`, and records what it raises. */
export async function show(messages, markup = '<a2ui-surface></a2ui-surface>') {
  const outer = await fixture(`<div>${markup}</div>`);
  const element = outer.querySelector('a2ui-provider, a2ui-surface');
  const actions = [];
  const errors = [];
  outer.addEventListener('a2ui-action', ({detail}) => actions.push(detail));
  outer.addEventListener('a2ui-error', (event) => {
    errors.push(event.detail);
    event.preventDefault();
  });
  const page = {
    element,
    actions,
    errors,
    async send(...input) {
      element.process(input.flat());
      await element.updateComplete;
    },
    text: () => visibleText(outer),
    find: (selector) => find(outer, selector),
    findAll: (selector) => findAll(outer, selector),
    button: (label) => page.findAll('button').find((button) => visibleText(button) === label),
    async press(label) {
      await click(page.button(label));
      await element.updateComplete;
    },
    async type(field, text) {
      await type(field, text);
      await element.updateComplete;
    },
  };
  if (messages) await page.send(messages);
  return page;
}
