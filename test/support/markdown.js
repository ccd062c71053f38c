import {linksIn, sectionsOf, viewsOf} from '../../src/markdown/sections.ts';

/** The views of a whole text, read section by section as the element reads it. */
export function readMarkdown(text) {
  const sections = sectionsOf(text);
  const links = linksIn(sections);
  return sections.flatMap((section) => viewsOf(section, links));
}
