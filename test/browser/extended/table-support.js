import {oneEvent} from '@open-wc/testing';
import {visibleText} from '../../support/dom.js';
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

export const status = (page) => visibleText(page.find('[part=table-status]'));

/** Replaces what is in the search box. */
export async function search(page, text) {
  const field = page.find('[part=table-search]');
  field.value = '';
  await page.type(field, text);
  await page.find('a2ui-data-table').updateComplete;
}
