import {basicCatalog} from '../../../catalogs/basic/index.js';
import {registerCatalog} from '../../catalog/registry.js';
import {defineElements} from '../../elements/surface/define.js';
import {prepareWhileIdle} from '../../elements/mounting/prepare.js';

/** Makes `api` the global `A2UI` and defines the elements, unless an earlier script has. */
export function install(build: string, api: object, extend?: () => void): void {
  const page = globalThis as {A2UI?: {build?: string}};
  const first =
    page.A2UI?.build ??
    (globalThis.document && customElements.get('a2ui-surface') ? 'another renderer' : undefined);
  if (first) {
    if (first !== build)
      console.error(
        `a2ui: ${build} is not used, because ${first} was loaded first. Load only one of them.`,
      );
    return;
  }
  page.A2UI = {...api, build};
  registerCatalog(basicCatalog);
  extend?.();
  defineElements();
  prepareWhileIdle(basicCatalog);
}
