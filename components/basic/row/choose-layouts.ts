// Gives each Row the layout that suits what it holds: once for all changes of a task, before paint.
import {childrenOf, hasStepper, isButton, isCheckBox, isField, isRow, weightOf} from './kinds.js';
import type {Layout, LayoutRow} from './layout.js';
import {arePanels, panelLayout} from './panels.js';
import {isSizeWatched, stopWatchingSize, watchSize} from './size-watcher.js';
import {couldBeFull} from './table-line.js';
import {forgetLine, lineUpTables, ROWS_REREAD, tableScopeOf} from './tables.js';

const FIELDS: Layout = {name: 'fields'};
const STEPPER: Layout = {name: 'stepper'};
/** A side panel on a wide page has no more room for a table than a phone has. */
const NARROW_PX = 420;

const dueRows = new Set<LayoutRow>();

function fieldLayout(children: readonly HTMLElement[]): Layout | undefined {
  if (children.filter(isField).length > 1) return FIELDS;
  return hasStepper(children) ? STEPPER : undefined;
}

function chooseOwnLayout(row: LayoutRow, children = childrenOf(row)): void {
  row.toggleAttribute('data-has-button', children.some(isButton));
  row.toggleAttribute('data-all-weighted', children.every(weightOf));
  row.toggleAttribute('data-field-and-switch', children.some(isField) && children.some(isCheckBox));
  if (arePanels(children)) {
    row.setOwnLayout(panelLayout(children, row.justify));
    watchSize(row, () => chooseOwnLayout(row));
  } else {
    row.setOwnLayout(fieldLayout(children));
    stopWatchingSize(row);
  }
}

function keepLinedUp(scope: Element): void {
  const lineCount = lineUpTables(scope);
  if (!lineCount) return;
  // A long list's rows come in batches, words and all, so the resize that follows brings no news.
  let isUpToDate = lineCount > ROWS_REREAD;
  watchSize(scope, (width) => {
    // A hidden table has no width.
    if (width) scope.toggleAttribute('data-narrow', width < NARROW_PX);
    if (!isUpToDate) lineUpTables(scope);
    isUpToDate = false;
  });
}

function chooseLayouts(): void {
  const rows = [...dueRows];
  dueRows.clear();
  const scopes = new Set<Element>();
  for (const row of rows) {
    const children = childrenOf(row);
    forgetLine(row);
    chooseOwnLayout(row, children);
    const scope = tableScopeOf(row);
    const mayBeInTable = scope !== row && (isSizeWatched(scope) || couldBeFull(children));
    if (mayBeInTable) scopes.add(scope);
    else row.setTableLayout(undefined);
  }
  scopes.forEach(keepLinedUp);
}

export function chooseLayoutSoon(row: LayoutRow): void {
  if (!dueRows.size) queueMicrotask(chooseLayouts);
  dueRows.add(row);
}

/** A field needs more or less room than it did, which may widen its column. */
export function noteNewRoom({parentElement}: Element): void {
  if (parentElement && isRow(parentElement)) chooseLayoutSoon(parentElement as LayoutRow);
}
