import {Lexer, type Links, type MarkedToken, type Token, type Tokens} from 'marked';
import {inlineViews} from './inline-views.js';
import {textOf, view, type View} from './view.js';

/** The lexer reads a line again, and recurses, for each quote or list that it is in. */
const DEEPLY_NESTED = /^(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t]){40}[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])/m;
const TABLE_RULE = /^[ \t>|:-]{40,}$/gm;
const MOST_CELLS = 50_000;
/** Each use of a definition repeats it. */
const LONGEST_DEFINITION = 2000;

function isCostly(source: string): boolean {
  // A table's short rows are filled up to the width of its rule.
  const columns = (source.match(TABLE_RULE) ?? []).reduce((most, rule) => Math.max(most, rule.split('|').length), 0);
  return DEEPLY_NESTED.test(source) || (columns > 0 && columns * source.split('\n').length > MOST_CELLS);
}

/** `[Alice]: hello` is a line of a dialogue, although markdown reads it as a link's definition. */
const definesLink = ({href, title}: Links[string]): boolean => /[/#]|[:.]\w/.test(href) && (href + title).length < LONGEST_DEFINITION;

/** The link definitions in a section. */
export function definitionsIn(source: string): [string, Links[string]][] {
  if (!source.includes(']:') || isCostly(source)) return [];
  const lexer = new Lexer({gfm: true});
  lexer.blockTokens(source);
  return Object.entries(lexer.tokens.links).filter(([, link]) => definesLink(link));
}

/** The views of a section's blocks, or undefined if it would cost too much to lex. */
export function blockViews(source: string, links?: Links): View[] | undefined {
  const inline = (text: string): readonly View[] => inlineViews(text, links);
  const blocks = (tokens: Token[]): View[] => (tokens as MarkedToken[]).flatMap(block);
  const row = (cells: Tokens.TableCell[]): View =>
    view('tr', cells.map(({header, text, align}) => view(header ? 'th' : 'td', inline(text), align ? {align} : undefined)));

  function item({tokens, task, checked}: Tokens.ListItem): View {
    const children = blocks(tokens);
    if (!task) return view('li', children);
    const box = view('input', [], {'type': 'checkbox', 'disabled': '', 'aria-label': textOf(children).slice(0, 100), ...(checked && {checked: ''})});
    return view('li', [box, ...children], {class: 'task'});
  }

  function block(token: MarkedToken): View | readonly View[] {
    switch (token.type) {
      case 'text': return inline(token.text);
      case 'paragraph': case 'html': return view('p', inline(token.text.trim()));
      case 'def': return definesLink(token) ? [] : view('p', [token.raw.trim()]);
      case 'heading': return token.text ? view(`h${token.depth}`, inline(token.text), {part: 'heading'}) : view('p', [token.raw.trim()]);
      case 'hr': return view('hr');
      case 'code': return view('pre', [view('code', [token.text])], {part: 'code-block', tabindex: '0'});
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
