// The reference of components. All but the examples is read from the catalogs' documents.
import basic from 'a2ui-surface/catalogs/basic.json' with {type: 'json'};
import basicV1 from 'a2ui-surface/catalogs/basic-v1.json' with {type: 'json'};
import extended from 'a2ui-surface/catalogs/extended.json' with {type: 'json'};
import {readModelOutput} from 'a2ui-surface/notation';
import {html, nothing, render} from 'lit';
import {componentExamples} from '../examples/components.js';
import {printJson} from './print-json.js';

const CATALOGS = [
  {name: 'Basic', schema: basic},
  {name: 'Extended', schema: extended},
  {name: '1.0', schema: basicV1},
];
/** The protocol's common types, in words. A `Dynamic` one is a literal, a binding or a call. */
const COMMON_TYPES = {
  DynamicString: ['string', 'binding'],
  DynamicNumber: ['number', 'binding'],
  DynamicBoolean: ['boolean', 'binding'],
  DynamicStringList: ['list of string', 'binding'],
  DynamicValue: ['any value', 'binding'],
  DataBinding: ['binding'],
  FunctionCall: ['call'],
  ComponentId: ['id'],
  Child: ['id'],
  ChildList: ['list of id', 'template'],
  Action: ['action'],
  CheckRule: ['check'],
};

/** A prop's schema, with what it refers to in its own document put in. */
function resolved({$ref, ...prop}, {$defs}) {
  if (!$ref?.startsWith('#')) return {$ref, ...prop};
  return {...$defs[$ref.split('/').at(-1)], ...prop};
}

/** The kinds of value that a prop takes. */
function kindsOf(given, schema) {
  const prop = resolved(given, schema);
  const choices = prop.oneOf ?? prop.anyOf;
  if (choices) {
    const kinds = new Set(choices.flatMap((choice) => kindsOf(choice, schema)));
    // Whatever can be bound can be a call too.
    if (kinds.has('binding')) kinds.delete('call');
    return [...kinds];
  }
  if (prop.enum) return prop.enum.map((value) => JSON.stringify(value));
  if (prop.items) return [`list of ${kindsOf(prop.items, schema).join(' or ')}`];
  if (prop.properties) {
    const keyOf = (key) => (prop.required?.includes(key) ? key : `${key}?`);
    return [`{${Object.keys(prop.properties).map(keyOf).join(', ')}}`];
  }
  const common = prop.$ref?.split('/').at(-1);
  if (common) return COMMON_TYPES[common] ?? [common];
  return [prop.type ?? 'any value'].flat().map((type) => (type === 'array' ? 'list' : type));
}

/** A row for each prop of `owner`, and for each key of the objects in a prop's list. */
function propRows({properties = {}, required = []}, schema, prefix = '') {
  return Object.entries(properties).map(([name, given]) => {
    const prop = resolved(given, schema);
    const {items = {}} = [prop, ...(prop.oneOf ?? [])].find((choice) => choice.items) ?? {};
    return [
      propRow(prefix + name, prop, required.includes(name), schema),
      propRows(items, schema, `${prefix}${name}[].`),
    ];
  });
}

function propRow(name, prop, isRequired, schema) {
  const hasDefault = prop.default !== undefined;
  return html`<tr>
    <th scope="row">
      <code>${name}</code> ${isRequired ? html`<small>required</small>` : nothing}
    </th>
    <td>
      <code>${kindsOf(prop, schema).join(' | ')}</code>
      <p>${prop.description} ${hasDefault ? `Default: ${JSON.stringify(prop.default)}.` : ''}</p>
    </td>
  </tr>`;
}

/** The catalog's own entry for a component, or else the basic one, which it inherits. */
const entryIn = (schema, name) => schema.components[name] ?? basic.components[name];

function drawProps(item, chosen) {
  const {schema} = chosen;
  const entry = entryIn(schema, item.title);
  const properties = {...entry.properties, ...schema.$defs?.commonProps?.properties};
  const choice = (catalog) =>
    html`<button
      class="button quiet"
      aria-pressed=${catalog === chosen}
      @click=${() => drawProps(item, catalog)}
    >
      ${catalog.name}
    </button>`;
  const offering = CATALOGS.filter((catalog) => entryIn(catalog.schema, item.title));
  render(
    html`<div class="bar">
        <h2 id="reference-heading">Props</h2>
        <div class="end" role="group" aria-label="Catalog">${offering.map(choice)}</div>
      </div>
      <div class="readout" tabindex="0" role="group" aria-labelledby="reference-heading">
        <table>
          ${propRows({...entry, properties}, schema)}
        </table>
      </div>`,
    document.querySelector('#reference'),
  );
}

/** Shows the props of `item` if it is a component, and else nothing. */
export function showReference(item) {
  document.querySelector('#reference').hidden = !item.catalog;
  if (item.catalog) drawProps(item, item.catalog);
}

function exampleOf(name, {catalogId}) {
  const {parts, errors} = readModelOutput(
    `<a2ui>\nsurface("example", "${catalogId}")\n${componentExamples[name] ?? ''}\n</a2ui>`,
  );
  if (errors.length) throw new Error(errors[0].message);
  return `${printJson(parts[0].messages)}\n`;
}

const itemsOf = (catalog, names) =>
  names.toSorted().map((name) => ({
    id: `component-${name}`,
    title: name,
    about: catalog.schema.components[name].description,
    catalog,
    generate: () => exampleOf(name, catalog.schema),
  }));

const addedNames = Object.keys(extended.components).filter((name) => !basic.components[name]);

/** Each component once, as an item of the gallery. */
export const componentGroups = {
  'Basic catalog': itemsOf(CATALOGS[0], Object.keys(basic.components)),
  'Extended catalog': itemsOf(CATALOGS[1], addedNames),
};

export const components = Object.values(componentGroups).flat();
