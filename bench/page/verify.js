import {boxOf, collect, find, holding, isField, isText} from './dom.js';

// Renderers differ in the white space that they put between blocks.
const squeeze = (text) => text.replace(/\s+/g, '');

/**
 * Throws unless the page has the `texts` in order, none of `absent`, fields with the `values`,
 * the `pictures`, and a box for `drawn`.
 */
export function verify(
  container,
  isFinal,
  {texts = [], absent = [], values = [], pictures = 0, drawn},
) {
  const page = squeeze(
    collect(container, isText)
      .filter(isFinal)
      .map((node) => node.data)
      .join(''),
  );
  let position = 0;
  for (const text of texts) {
    const index = page.indexOf(squeeze(text), position);
    if (index < 0) {
      throw new Error(
        `Expected "${text}", but the page goes on with "${page.slice(position, position + 120)}".`,
      );
    }
    position = index + squeeze(text).length;
  }

  const stale = absent.find((text) => page.includes(squeeze(text)));
  if (stale) throw new Error(`"${stale}" should be gone.`);

  const shown = new Set(collect(container, isField).map((field) => field.value));
  const missing = values.find((value) => !shown.has(value));
  if (missing) throw new Error(`No field holds "${missing}".`);

  const images = collect(
    container,
    (node) => node.localName === 'img' && node.src.includes('/pictures/'),
  ).length;
  if (images < pictures) throw new Error(`Expected ${pictures} pictures, but found ${images}.`);

  if (drawn && boxOf(find(container, holding(drawn))).width === 0) {
    throw new Error(`"${drawn}" is in the DOM but has no box.`);
  }
}
