import {catalogPrompt} from '../agent/prompt/catalog-prompt.js';
import {Catalog} from '../catalog/catalog.js';
import type {Flags} from './commands.js';
import {loadCatalog} from './load-catalog.js';

export async function promptCommand(
  files: string[],
  {catalog: named = [], only, standalone}: Flags,
): Promise<number> {
  const [file = 'basic', ...others] = [...named, ...files];
  if (others.length) throw new Error('A prompt is for one catalog.');
  const catalog = await loadCatalog(file, standalone);
  console.log(
    catalogPrompt(
      only
        ? new Catalog({extends: catalog, only: only.split(',').map((name) => name.trim())})
        : catalog,
    ),
  );
  return 0;
}
