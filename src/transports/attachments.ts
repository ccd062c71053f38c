// Files that come with an agent's words, as the Markdown that shows them.

export const WEB_ADDRESS = /^https?:\/\//i;
const PUNCTUATION = /[!-/:-@[-`{-~]/g;

/** One line of Markdown that reads as `text`. */
export const asWords = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(PUNCTUATION, '\\$&');

const asAddress = (uri: string): string => `<${uri.replace(/[\s<>\\]/g, encodeURIComponent)}>`;

/** Only the name, if a browser cannot open the address. */
export function linkTo(uri: string, name: string): string {
  return WEB_ADDRESS.test(uri) ? `[${asWords(name)}](${asAddress(uri)})` : asWords(name);
}

export function inlineImage(mediaType: string, base64: string, name = ''): string {
  return `![${asWords(name)}](${asAddress(`data:${mediaType};base64,${base64}`)})`;
}
