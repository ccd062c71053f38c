import {digitsOf} from '../util/digits.js';
import type {Block, Code, Item, List, Table} from './block.js';
import {cellsOf} from './block-syntax.js';
import {inlineViews} from './inline-views.js';
import type {Links} from './links.js';
import {isTooLongForOneBlock, plainViews} from './long-text.js';
import {readBlocks} from './read-blocks.js';
import {textOf, view, type View} from './view.js';

/** A table's short rows are filled up, so a small text could ask for a huge table. */
const MOST_CELLS = 30_000;
const ALIGNMENTS: Record<string, string | undefined> = {
  ':-': 'left',
  ':-:': 'center',
  '-:': 'right',
};
/** Captures the `x` of a task that is done. */
const TASK_BOX = /^\[(?: |(x))\]\s+(?=\S)/i;
const LONGEST_TASK_NAME = 100;

function viewsOfLines(lines: string[], links?: Links): readonly View[] {
  return inlineViews(lines.join('\n').trim(), links);
}

export function headingView(tag: string, children: readonly View[]): View {
  return view(tag, children, {part: `heading ${tag}`});
}

function codeView({lines}: Code): View {
  const code = lines.join('\n').trimEnd();
  const content = isTooLongForOneBlock(code) ? plainViews(code) : [code];
  return view('pre', [view('code', content)], {part: 'code-block', tabindex: '0'});
}

function tableViews({lines}: Table, links?: Links): View[] {
  const [header, rule, ...rows] = lines.map(cellsOf);
  if (rule.length * rows.length > MOST_CELLS) return plainViews(lines.join('\n'));
  const alignments = rule.map((cell) => ALIGNMENTS[cell.replace(/-+/, '-')]);

  function rowView(cellTag: string, texts: string[]): View {
    const cells = alignments.map((align, index) =>
      view(cellTag, inlineViews(texts[index] ?? '', links), {align}),
    );
    return view('tr', cells);
  }

  const head = view('thead', [rowView('th', header)]);
  const bodyRows = rows.map((texts) => rowView('td', texts));
  const table = view('table', [head, view('tbody', bodyRows)], {part: 'table'});
  return [view('div', [table], {class: 'scroller', tabindex: '0'})];
}

function itemContent(blocks: Block[], {isLoose}: List, links?: Links): View[] {
  return blocks.flatMap((block) =>
    block.kind === 'paragraph' && !isLoose
      ? viewsOfLines(block.lines, links)
      : viewsOfBlock(block, links),
  );
}

function itemView({children, list}: Item, links?: Links): View {
  const first = children.at(0);
  const task = first?.kind === 'paragraph' && TASK_BOX.exec(first.lines[0]);
  if (!task) return view('li', itemContent(children, list, links));

  const lines = first.lines.with(0, first.lines[0].slice(task[0].length));
  const content = itemContent(children.with(0, {kind: 'paragraph', lines}), list, links);
  const isDone = task[1] !== undefined;
  const box = view('input', [], {
    type: 'checkbox',
    disabled: '',
    'aria-label': textOf(content).slice(0, LONGEST_TASK_NAME),
    checked: isDone ? '' : undefined,
  });
  return view('li', [box, ...content], {class: 'task'});
}

function listView({marker, items}: List, links?: Links): View {
  const start = /\d+/.exec(marker)?.[0];
  const children = items.map((item) => itemView(item, links));
  if (!start) return view('ul', children);
  return view('ol', children, {start, 'data-digits': digitsOf(Number(start) + items.length - 1)});
}

function viewsOfBlock(block: Block, links?: Links): View | View[] {
  switch (block.kind) {
    case 'paragraph':
      return view('p', viewsOfLines(block.lines, links));
    case 'heading':
      return headingView(`h${block.level}`, viewsOfLines(block.lines, links));
    case 'list':
      return listView(block, links);
    case 'quote':
      return view('blockquote', viewsOfBlocks(block.children, links), {part: 'quote'});
    case 'code':
      return codeView(block);
    case 'table': {
      const table = tableViews(block, links);
      return block.lead.length ? [view('p', viewsOfLines(block.lead, links)), ...table] : table;
    }
    case 'rule':
      return view('hr');
    case 'definition':
      return [];
  }
}

function viewsOfBlocks(blocks: readonly Block[], links?: Links): View[] {
  return blocks.flatMap((block) => viewsOfBlock(block, links));
}

export function blockViews(source: string, links?: Links): View[] {
  return viewsOfBlocks(readBlocks(source).blocks, links);
}
