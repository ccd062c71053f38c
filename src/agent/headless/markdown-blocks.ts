import {wordsOf} from '../../../catalogs/reading/blocks.js';
import type {Host} from '../../../catalogs/reading/contract.js';
import {namedPicture} from '../../../catalogs/reading/media.js';
import {type HeadingTag, linksIn, sectionsOf, viewsOf} from '../../markdown/sections.js';
import {maskVerbatim, type TextRange} from '../../markdown/verbatim.js';
import {view, type View} from '../../markdown/view.js';

interface MarkdownText {
  readonly text: string;
  readonly verbatim?: readonly TextRange[];
  readonly heading?: HeadingTag;
}

/** A text as the page reads it, with its links vetted and its pictures only named. */
export function markdownBlocks({text, verbatim, heading}: MarkdownText, host: Host): View[] {
  function vet(item: View): View[] {
    if (typeof item === 'string') return [item];
    const {tag, children, attributes} = item;
    if (tag === 'img') return namedPicture(attributes?.alt ?? '', host.locale);
    const inner = children.flatMap(vet);
    if (tag === 'a') return host.link(attributes?.href ?? '', inner);
    return [view(tag === 'span' ? 'p' : tag, inner, attributes)];
  }
  const sections = sectionsOf(maskVerbatim(text, verbatim), heading);
  const links = linksIn(sections);
  const blocks = sections.flatMap((section) => viewsOf(section, links)).flatMap(vet);
  return wordsOf(blocks) ? blocks : [];
}
