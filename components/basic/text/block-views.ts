import {cellsOf, readBlocks, type Block} from './blocks.js';
import {inlineViews} from './inline-views.js';
import {isTooLongForOneBlock, plainViews} from './layout-cost.js';
import type {Links} from './links.js';
import {textOf, view, type View} from './view.js';

/** A table's short rows are filled up, so a small text could ask for a huge one. */
const MOST_CELLS = 30_000;
const ALIGNMENTS: Record<string, string | undefined> = {
  ':-': 'left',
  ':-:': 'center',
  '-:': 'right',
};
const TASK = /^\[(?: |(x))\]\s+(?=\S)/i;

export function blockViews(source: string, links?: Links): View[] {
  const inline = (lines: string[]): readonly View[] => inlineViews(lines.join('\n').trim(), links);

  function table(lines: string[]): View[] {
    const [header, rule, ...rows] = lines.map(cellsOf);
    if (rule.length * rows.length > MOST_CELLS) return plainViews(lines.join('\n'));
    const aligns = rule.map((cell) => ALIGNMENTS[cell.replace(/-+/, '-')]);
    const row = (tag: string, cells: string[]): View =>
      view(
        'tr',
        aligns.map((align, index) => view(tag, inlineViews(cells[index] ?? '', links), {align})),
      );
    const parts = [
      view('thead', [row('th', header)]),
      view(
        'tbody',
        rows.map((cells) => row('td', cells)),
      ),
    ];
    return [
      view('div', [view('table', parts, {part: 'table'})], {class: 'scroller', tabindex: '0'}),
    ];
  }

  function item({children, list}: Block): View {
    const [first] = children;
    const task = first?.tag === 'p' && TASK.exec(first.lines[0]);
    if (task) first.lines[0] = first.lines[0].slice(task[0].length);
    const views = children.flatMap((child) =>
      child.tag === 'p' && !list!.isLoose ? inline(child.lines) : block(child),
    );
    if (!task) return view('li', views);
    const box = view('input', [], {
      type: 'checkbox',
      disabled: '',
      'aria-label': textOf(views).slice(0, 100),
      checked: task[1] && '',
    });
    return view('li', [box, ...views], {class: 'task'});
  }

  function block({tag, children, lines, marker, lead}: Block): View | View[] {
    switch (tag) {
      case '':
        return [];
      case 'p':
      case 'hr':
        return view(tag, inline(lines));
      case 'blockquote':
        return view(tag, children.flatMap(block), {part: 'quote'});
      case 'ul':
      case 'ol':
        return view(tag, children.map(item), {start: /\d+/.exec(marker!)?.[0]});
      case 'table':
        return lead!.length ? [view('p', inline(lead!)), ...table(lines)] : table(lines);
      case 'pre': {
        const code = lines.join('\n').trimEnd();
        return view(tag, [view('code', isTooLongForOneBlock(code) ? plainViews(code) : [code])], {
          part: 'code-block',
          tabindex: '0',
        });
      }
      default:
        return view(tag, inline(lines), {part: `heading ${tag}`});
    }
  }

  return readBlocks(source).flatMap(block);
}
