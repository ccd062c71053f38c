import {sendKeys} from '@web/test-runner-commands';
import {visibleText} from '../../support/dom.js';
import {bind} from '../../support/messages.js';
import {showOne} from './support.js';

export const showChart = (props, data, markup = '<a2ui-surface lang="en"></a2ui-surface>') =>
  showOne('Chart', {type: 'line', data: bind('/data'), ...props}, {data}, markup);
export const labels = (page) => page.findAll('text').map((text) => text.textContent);
export const tooltip = (page) => visibleText(page.find('[part=chart-tooltip]'));

/** The tooltip after these keys. */
export async function read(page, ...keys) {
  page.find('[part=chart-plot]').focus();
  for (const press of keys) await sendKeys({press});
  return tooltip(page);
}

/** The names of the points, in order, from the table that screen readers get. */
export const names = (page) =>
  page.findAll('th[scope=row]').map((cell) => cell.textContent.replace(/\s/g, ' '));

export const listOf = (length, itemAt) => Array.from({length}, (_, index) => itemAt(index));
export const rowsAt = (xs) => xs.map((x, index) => ({x, n: index + 1}));
