import {linksIn, sectionsOf, viewsOf} from '../../src/markdown/sections.ts';
import {maskVerbatim} from '../../src/markdown/verbatim.ts';

/** The views of a whole text, read section by section as the element reads it. */
export function readMarkdown(text) {
  const sections = sectionsOf(text);
  const links = linksIn(sections);
  return sections.flatMap((section) => viewsOf(section, links));
}

/** The source of a template with a verbatim `value` in the place of each `%`. */
export function fillVerbatim(template, value) {
  const [first, ...others] = template.split('%');
  const ranges = [];
  let text = first;
  for (const words of others) {
    ranges.push({start: text.length, end: text.length + value.length});
    text += value + words;
  }
  return maskVerbatim(text, ranges);
}
