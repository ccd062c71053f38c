import basicSchema from '../../../catalogs/basic/catalog.compiled.js';
import {basicReaders} from '../../../catalogs/basic/readers.js';
import basicV1Schema from '../../../catalogs/basic-v1/catalog.compiled.js';
import extendedSchema from '../../../catalogs/extended/catalog.compiled.js';
import {extendedReaders} from '../../../catalogs/extended/readers.js';
import type {Host, Reading} from '../../../catalogs/reading/contract.js';
import type {Catalog} from '../../catalog/catalog.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {runtime} from '../../catalog/runtime.js';
import type {Plan} from '../../engine/records/plan.js';
import {readProps, schemaReading} from './schema-reader.js';

/** Each comes before the catalog that it extends. */
const BUILT_IN = [
  {schema: extendedSchema, readers: {...basicReaders, ...extendedReaders}},
  {schema: basicV1Schema, readers: basicReaders},
  {schema: basicSchema, readers: basicReaders},
];

type StartReading = (host: Host, currentPlan: () => Plan) => Reading;

const found = new WeakMap<ComponentEntry, StartReading>();

function search(entry: ComponentEntry, catalogs: readonly Catalog[]): StartReading {
  const {name} = entry;
  const documents = catalogs.find(({components}) => components.get(name) === entry)?.documents;
  const base = BUILT_IN.find(
    ({schema}) => documents?.includes(schema.document) && Object.hasOwn(schema.components, name),
  );
  if (!base) return schemaReading;
  const ours = base.schema.components[name](runtime);
  const declared = Object.keys(entry.definition().props);
  // A catalog may give one of our names to something else.
  if (!ours.required.every((prop) => declared.includes(prop))) return schemaReading;
  const reader = base.readers[name] as (host: Host) => Reading;
  if (entry.document === base.schema.document) return reader;
  return (host, currentPlan) => {
    const reading = reader(host);
    const readOurs = reading.read.bind(reading);
    reading.read = () => [
      ...readOurs(),
      ...readProps(host, currentPlan(), Object.keys(ours.props)),
    ];
    return reading;
  };
}

/**
 * A catalog inherits readers from one of ours, as it does elements. The props that it adds to a
 * component, and its own components, are read by their schema.
 */
export function findReader(entry: ComponentEntry, catalogs: readonly Catalog[]): StartReading {
  const reader = found.get(entry) ?? search(entry, catalogs);
  found.set(entry, reader);
  return reader;
}
