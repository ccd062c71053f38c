import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import {quote} from '../../protocol/errors.js';
import {jsonPrompt} from './json-prompt.js';
import {notationPrompt} from './notation-prompt.js';

export interface PromptOptions {
  /** What the model is to write: the notation, by default, or A2UI messages in `<a2ui-json>`. */
  format?: 'notation' | 'json';
}

const FORMATS = {
  notation: {write: notationPrompt, prompts: new WeakMap<Catalog, string>()},
  json: {write: jsonPrompt, prompts: new WeakMap<Catalog, string>()},
};

/** All that a model needs in order to write a UI for a catalog. The text never varies. */
export function catalogPrompt(
  catalog: Catalog = headlessBasicCatalog,
  {format = 'notation'}: PromptOptions = {},
): string {
  if (!Object.hasOwn(FORMATS, format)) {
    throw new TypeError(`The format of a prompt is "notation" or "json", not ${quote(format)}.`);
  }
  const {write, prompts} = FORMATS[format];
  const prompt = prompts.get(catalog) ?? write(catalog);
  prompts.set(catalog, prompt);
  return prompt;
}
