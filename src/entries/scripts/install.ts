import {basicCatalog} from '../../../catalogs/basic/index.js';
import {registerCatalog} from '../../catalog/registry.js';
import {prepareWhileIdle} from '../../elements/mounting/prepare.js';
import {defineBareElements} from '../../elements/surface/define.js';

const page = globalThis as {A2UI?: {build?: string}};

/** What has taken the global or the tags already, if anything has. */
function findEarlierRenderer(): string | undefined {
  return page.A2UI?.build ?? (customElements.get('a2ui-surface') && 'another renderer');
}

/** Makes `api` the global `A2UI` and defines the elements, unless an earlier script has. */
export function install(build: string, api: object, addExtras?: () => void): void {
  const earlier = findEarlierRenderer();
  if (earlier === build) return;
  if (earlier) {
    console.error(
      `a2ui: ${build} is not used, because ${earlier} was loaded first. Load only one of them.`,
    );
    return;
  }
  page.A2UI = {...api, build};
  registerCatalog(basicCatalog);
  addExtras?.();
  defineBareElements();
  prepareWhileIdle(basicCatalog);
}
