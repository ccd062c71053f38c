import {catalogPrompt, type PromptOptions} from '../agent/prompt/catalog-prompt.js';
import {Catalog} from '../catalog/catalog.js';
import {EXIT_STATUS, type Flags} from './command.js';
import {loadCatalog} from './load-catalog.js';

export async function promptCommand(files: string[], flags: Flags): Promise<number> {
  const [file = 'basic', ...others] = [...(flags.catalog ?? []), ...files];
  if (others.length) throw new Error('A prompt is for one catalog.');
  let catalog = await loadCatalog(file, flags);
  if (flags.only) {
    const only = flags.only.split(',').map((name) => name.trim());
    catalog = new Catalog({extends: catalog, only});
  }
  console.log(catalogPrompt(catalog, {format: flags.format as PromptOptions['format']}));
  return EXIT_STATUS.ok;
}
