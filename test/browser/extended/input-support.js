import {expect} from '@open-wc/testing';
import {bind, labelledButton, record} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {extendedSurface} from './support.js';

/**
 * Shows one input bound to `/value`, and a primary button. `sent()` presses that, and returns the
 * value that its action carried, or undefined if it was held back.
 */
export async function showInput(component, props, data = {}, markup = undefined) {
  const records = [
    record(component, 'input', {label: 'Field', value: bind('/value'), ...props}),
    labelledButton('Send', {value: bind('/value')}, {variant: 'primary'}),
  ];
  const page = await show(extendedSurface(records, data), markup);
  expect(page.errors).to.deep.equal([]);
  return {
    ...page,
    control: () => page.find('#control'),
    messages: () => page.findAll('[part=message]').map(({textContent}) => textContent),
    async sent() {
      const count = page.actions.length;
      await page.press('Send');
      return page.actions[count]?.context.value;
    },
  };
}

export const inLanguage = (lang, dir = 'ltr') =>
  `<a2ui-surface lang="${lang}" dir="${dir}"></a2ui-surface>`;
