// What the compiler knows little of must still compile.
import {
  basicCatalog,
  type Catalog,
  type CatalogDocument,
  type CatalogOptions,
  type CompiledCatalog,
  defineCatalog,
  defineCompiledCatalog,
  type ElementMapping,
  type RecordOf,
  type Traits,
} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import json from './catalog.json' with {type: 'json'};
import {same} from './same.js';
import {schema, shop} from './shop.js';

declare const untyped: CatalogDocument;
declare const fetched: {catalogId: string; components: object};
declare const compiledByRelease: CompiledCatalog;
declare const anyCatalog: Catalog;
declare const options: CatalogOptions<CatalogDocument>;
declare const mapping: ElementMapping;
declare const table: Record<string, string | CustomElementConstructor | ElementMapping>;
declare const traits: Record<string, Partial<Traits>>;
declare const name: string;
const element = 'x-y';
const elements = {Anything: element};

const loose = defineCatalog({
  schema: untyped,
  extends: basicCatalog,
  only: ['Anything'],
  traits: {Anything: {edits: ['any']}},
  elements: {
    Anything: {
      element: 'input',
      props: {
        size(size) {
          same<typeof size, unknown>(true);
          return {size};
        },
        label: (label: string) => ({label}),
      },
      inputs: {input: {value: (input) => input.value}},
      actions: {click: 'any'},
    },
  },
});
export const record: RecordOf<typeof loose> = {id: 'a', component: 'Anything', any: 1};
defineCatalog({schema: JSON.parse('{}'), elements: {Anything: element}});
defineCatalog({schema: fetched, elements: {Anything: element}});
defineCatalog({schema, extends: anyCatalog, elements: {Anything: element, Rating: element}});
defineCatalog({schema: untyped, elements});
defineCatalog({schema: {catalogId: 'a'}, extends: basicCatalog, elements: {Card: element}});
defineCompiledCatalog({schema: compiledByRelease, elements: {Anything: element}});
defineCatalog(options);

// Options that were made apart from the call.
const only = ['Text', 'Card'];
const button = {element, props: {busy: 'loading'}, actions: {click: 'action'}};
const shared = {Rating: {edits: ['value'], max: 'max'}};
defineCatalog({extends: basicCatalog, only, elements: {Button: button, Card: mapping}});
defineCatalog({extends: basicCatalog, elements: {Button: mapping, Divider: mapping}});
defineCatalog({extends: basicCatalog, elements: table, traits});
defineCatalog({extends: basicCatalog, elements: {[name]: element}});
defineCatalog({schema, traits: shared});

// Annotated callbacks.
const inputs = {rate: {value: (_: HTMLElement, event: CustomEvent<number>) => event.detail}};
defineCatalog({schema: json, elements: {Gauge: {element, inputs}}});
defineCatalog({
  schema,
  elements: {
    Rating: {
      element,
      props: {value: (value: number) => ({value})},
      inputs: {
        rate: {value: (_: HTMLElement, event: CustomEvent<[number]>) => event.detail[0]},
        click: {value: (input: HTMLInputElement, event: MouseEvent) => input.value + event.x},
        change: {value: (_, event) => event.detail},
      },
    },
  },
});

// One catalog can stand where another is expected.
const catalogs = [basicCatalog];
catalogs.push(extendedCatalog, shop, loose, anyCatalog);
