import {expect} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import axe from 'axe-core';
import {bind, labelledButton, record, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';

export function picture(width, height) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Reads a file by its path from the project's root. */
export async function fetchText(path) {
  const response = await fetch(new URL(`../../../${path}`, import.meta.url));
  return response.text();
}

export const text = (id, words = id, props) => record('Text', id, {text: words, ...props});
export const box = (element) => element.getBoundingClientRect();
export const middle = (element) => box(element).top + box(element).height / 2;

export async function press(...keys) {
  for (const key of keys) await sendKeys({press: key});
}

/**
 * Shows one input bound to `/value`. `sent()` presses a button and returns the value that its
 * action carried.
 */
export async function showInput(component, props, value, markup) {
  const records = [
    record(component, 'input', {value: bind('/value'), ...props}),
    labelledButton('Send', {value: bind('/value')}),
  ];
  const page = await show(surfaceOf(records, {value}), markup);
  expect(page.errors).to.deep.equal([]);
  return {
    ...page,
    input: page.find('input, textarea'),
    async sent() {
      await page.press('Send');
      return page.actions.at(-1)?.context.value;
    },
  };
}

export async function violationsIn(element) {
  const {violations} = await axe.run(element, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  });
  return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
}
