import {Lexer, type Links, type MarkedToken, type Token, type Tokens} from 'marked';
import {inlineViews} from './inline-views.js';
import {isTooLongForOneBlock, plainViews} from './layout-cost.js';
import {textOf, view, type View} from './view.js';

/** The lexer reads a line again, and recurses, for each quote or list that it is in. */
const DEEPLY_NESTED = /^(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t]){40}[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])/m;
/** At each line that goes on with a quote without its `>`, the lexer reads the rest again. */
const LAZY_LINE = />[^\n>]*\n(?![ \t]*[>\n])/g;
const MOST_LAZY_WORK = 5_000_000;
const TABLE_RULE = /^[ \t>|:-]{40,}$/gm;
const MOST_CELLS = 50_000;
/** Each use of a definition repeats it. */
const LONGEST_DEFINITION = 2000;
/** Definitions are looked for in one go, before anything shows. */
const MOST_SEARCHED_FOR_DEFINITIONS = 100_000;

function isCostly(source: string): boolean {
  // A table's short rows are filled up to the width of its rule.
  const columns = (source.match(TABLE_RULE) ?? []).reduce((most, rule) => Math.max(most, rule.split('|').length), 0);
  const lazyLines = /^[-+*\d.) \t]*>/m.test(source) ? source.match(LAZY_LINE)?.length ?? 0 : 0;
  return DEEPLY_NESTED.test(source) || lazyLines * source.length > MOST_LAZY_WORK ||
    (columns > 0 && columns * source.split('\n').length > MOST_CELLS);
}

/** `[Alice]: hello` is a line of a dialogue, although markdown reads it as a link's definition. */
const definesLink = ({href, title}: Links[string]): boolean => /[/#]|[:.]\w/.test(href) && (href + title).length < LONGEST_DEFINITION;

/** The link definitions in a text's sections, if there are any. */
export function definitionsIn(sources: string[]): Links | undefined {
  let allowance = MOST_SEARCHED_FOR_DEFINITIONS;
  const candidates = sources.filter((source) => source.includes(']:') && (allowance -= source.length) > 0 && !isCostly(source));
  if (!candidates.length) return undefined;
  const lexer = new Lexer({gfm: true});
  for (const source of candidates) lexer.blockTokens(source);
  const {links} = lexer.tokens;
  for (const name in links) if (!definesLink(links[name])) delete links[name];
  return links;
}

/** The views of a section's blocks, or undefined if it would cost too much to lex. */
export function blockViews(source: string, links?: Links): View[] | undefined {
  const inline = (text: string): readonly View[] => inlineViews(text, links);
  const blocks = (tokens: Token[]): View[] => (tokens as MarkedToken[]).flatMap(block);
  const row = (cells: Tokens.TableCell[]): View =>
    view('tr', cells.map(({header, text, align}) => view(header ? 'th' : 'td', inline(text), align ? {align} : undefined)));

  function item({tokens, task, checked}: Tokens.ListItem): View {
    // In a loose list, the lexer leaves the box in the first paragraph's text.
    const [first] = tokens;
    if (task && first.type === 'paragraph') first.text = first.text.replace(/^\[.\]\s*/, '');
    const children = blocks(tokens);
    if (!task) return view('li', children);
    const box = view('input', [], {'type': 'checkbox', 'disabled': '', 'aria-label': textOf(children).slice(0, 100), ...(checked && {checked: ''})});
    return view('li', [box, ...children], {class: 'task'});
  }

  function block(token: MarkedToken): View | readonly View[] {
    switch (token.type) {
      case 'text': return inline(token.text);
      case 'paragraph': case 'html': return view('p', inline(token.text.trim()));
      case 'def': return definesLink(token) ? [] : view('p', inline(token.raw.trim()));
      case 'heading': return token.text ? view(`h${token.depth}`, inline(token.text), {part: 'heading'}) : view('p', [token.raw.trim()]);
      case 'hr': return view('hr');
      case 'code': return view('pre', [view('code', isTooLongForOneBlock(token.text) ? plainViews(token.text) : [token.text])], {part: 'code-block', tabindex: '0'});
      case 'blockquote': return view('blockquote', blocks(token.tokens), {part: 'quote'});
      case 'list': return view(token.ordered ? 'ol' : 'ul', token.items.map(item), token.ordered ? {start: `${token.start}`} : undefined);
      case 'table': {
        const table = view('table', [view('thead', [row(token.header)]), view('tbody', token.rows.map(row))], {part: 'table'});
        return view('div', [table], {class: 'scroller', tabindex: '0'});
      }
      default: return [];
    }
  }

  return isCostly(source) ? undefined : blocks(new Lexer({gfm: true}).blockTokens(source));
}
