// Tells an agent's model what the page can draw, in the way that `@ag-ui/a2ui-middleware` reads.
import type {Catalog} from '../../catalog/catalog.js';
import {briefCatalog, SPECIFICATION} from '../../catalog/inline.js';
import {quote} from '../../protocol/errors.js';
import {NotSentError} from '../../protocol/outcome.js';
import type {ContextEntry} from './runner.js';

/** The middleware and the framework adapters find the entry by exactly these words. */
const SCHEMA_DESCRIPTION =
  'A2UI Component Schema — available components for generating UI surfaces. ' +
  'Use these component names and properties when creating A2UI operations.';
const GUIDE_DESCRIPTION = 'How to read the A2UI Component Schema.';

/** The middleware's own example has components and props that few catalogs have. */
const GUIDE = `Use only the components and props that the schema lists, whatever an example shows: \
anything else is rejected. Each component also takes "id", "component" and the schema's commonProps.
The common types:
- DataBinding: {"path": "/key"}. In a template, a path without the first slash reads the item.
- FunctionCall: {"call": "name", "args": {...}}, with one of the schema's functions.
- DynamicString, DynamicNumber, DynamicBoolean, DynamicStringList, DynamicValue: a literal, a \
DataBinding or a FunctionCall. Bind the value of each input.
- ComponentId: the id of another component.
- ChildList: a list of ids, or the template {"componentId": "id", "path": "/list"}.
- Action: {"event": {"name": "name", "context": {"key": DynamicValue}}}, or {"functionCall": \
FunctionCall}. You receive only what the context holds.
- CheckRule: {"condition": FunctionCall, "message": "text"}.`;

const isBaseOf = (other: Catalog, {documents: [own]}: Catalog): boolean =>
  other.documents.indexOf(own) > 0;

/** A run names one catalog. Unless told, it is the first custom one that no other builds on. */
function chooseCatalog(catalogs: Catalog[], id: string | undefined): Catalog | undefined {
  if (id === undefined || !catalogs.length) {
    const fullest = catalogs.filter((each) => !catalogs.some((other) => isBaseOf(other, each)));
    return fullest.find((each) => !each.id.startsWith(SPECIFICATION)) ?? fullest.at(0);
  }
  const named = catalogs.find(({ids}) => ids.includes(id));
  if (named) return named;
  const known = catalogs.map((each) => quote(each.id)).join(', ');
  throw new NotSentError(`The page has no catalog ${quote(id)}. It has ${known}.`);
}

export function catalogContext(catalogs: Catalog[], id?: string): ContextEntry[] {
  const catalog = chooseCatalog(catalogs, id);
  if (!catalog) return [];
  // The model reads this in each run, and the address of the common types is a fifth of it.
  const schema = JSON.stringify(briefCatalog(catalog)).replaceAll(
    `${SPECIFICATION}v0_9/common_types.json`,
    'common_types.json',
  );
  const instructions = catalog.documents.flatMap((each) => each.instructions ?? []);
  return [
    {description: SCHEMA_DESCRIPTION, value: schema},
    {description: GUIDE_DESCRIPTION, value: [GUIDE, ...instructions].join('\n\n')},
  ];
}
