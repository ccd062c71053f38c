import {oneEvent} from '@open-wc/testing';
import {bind, event} from '../../support/messages.js';
import {showOne} from './support.js';

export const OPEN = [{label: 'Open', action: event('open', {id: bind('id')})}];

export const showTable = (props, rows, markup) =>
  showOne('DataTable', {rows: bind('/rows'), ...props}, {rows}, markup);

export const numbered = (length) => Array.from({length}, (_, id) => ({id, name: `Row ${id}`}));

export const cells = (page) =>
  page
    .findAll('[part=table-row]')
    .map((row) => [...row.cells].map((cell) => cell.textContent.trim().replace(/\s/g, ' ')));

export const firstColumn = (page) => cells(page).map(([text]) => text);

export async function scrollTo(page, top) {
  const scroller = page.find('[part=table]');
  const scrolled = oneEvent(scroller, 'scroll');
  scroller.scrollTop = top;
  await scrolled;
  await page.find('a2ui-data-table').updateComplete;
}
