// The published schemas, as the oracle for what is valid.
import {readFileSync} from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const FOLDERS = {'v0.8': 'v0_8', 'v0.9': 'v0_9', '1.0': 'v1_0'};
const SOURCES = new URL('../../node_modules/@a2ui/web_core/src/', import.meta.url);

export function readPublished(version, name) {
  const file = new URL(`${FOLDERS[version]}/schemas/${name}.json`, SOURCES);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/**
 * A validator for one of a version's schemas. The basic catalog, plus any `functions`, stands in
 * for `catalog.json`.
 */
export function publishedValidator(version, name, functions = {}) {
  const ajv = addFormats(new Ajv({strict: false, validateSchema: false}));
  const read = (schema) => readPublished(version, schema);
  if (version === 'v0.8') {
    ajv.addSchema(read('catalog_description_schema'), 'catalog_description_schema.json');
  } else {
    const catalog = read('catalogs/basic/catalog');
    catalog.$id = `https://a2ui.org/specification/${FOLDERS[version]}/catalog.json`;
    catalog.$defs.anyFunction.oneOf.push(...Object.values(functions));
    ajv.addSchema(catalog);
    ajv.addSchema(read('common_types'));
  }
  if (version === '1.0') ajv.addSchema(read('catalog_definition'));
  return ajv.compile(read(name));
}
