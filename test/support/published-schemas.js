// The published schemas, as the oracle for what is valid.
import {readFileSync} from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const FOLDERS = {'v0.8': 'v0_8', 'v0.9': 'v0_9', '1.0': 'v1_0'};

export const readPublished = (version, name) =>
  JSON.parse(
    readFileSync(
      new URL(
        `../../node_modules/@a2ui/web_core/src/${FOLDERS[version]}/schemas/${name}.json`,
        import.meta.url,
      ),
      'utf8',
    ),
  );

/** A validator for one of a version's schemas, with the basic catalog, plus any `functions`, standing in for `catalog.json`. */
export function publishedValidator(version, name, functions = {}) {
  const ajv = addFormats(new Ajv({strict: false, validateSchema: false}));
  if (version !== 'v0.8') {
    const base = `https://a2ui.org/specification/${FOLDERS[version]}`;
    const catalog = readPublished(version, 'catalogs/basic/catalog');
    catalog.$defs.anyFunction.oneOf.push(...Object.values(functions));
    ajv
      .addSchema({...catalog, $id: `${base}/catalog.json`})
      .addSchema(readPublished(version, 'common_types'));
    if (version === '1.0') ajv.addSchema(readPublished(version, 'catalog_definition'));
  } else {
    ajv.addSchema(
      readPublished(version, 'catalog_description_schema'),
      'catalog_description_schema.json',
    );
  }
  return ajv.compile(readPublished(version, name));
}
