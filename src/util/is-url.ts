/** The URL parser alone would mend missing slashes, and escape spaces. */
const SCHEME_AND_HOST = /^[a-z][a-z\d+.-]*:\/\/[^\s/]\S*$/i;

/** Whether the text is one whole address, with its scheme and its host. */
export function isUrl(text: string): boolean {
  return SCHEME_AND_HOST.test(text) && URL.canParse(text);
}
