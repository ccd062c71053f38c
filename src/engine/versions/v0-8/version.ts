import type {Catalog} from '../../../catalog/catalog.js';
import {openEnvelope} from '../../../protocol/envelope.js';
import {Fault, quote} from '../../../protocol/errors.js';
import {readContents} from '../../../protocol/v0-8/contents.js';
import {
  BASIC_CATALOG,
  dialectV08,
  MESSAGE_KINDS,
  STANDARD_CATALOG,
  VERSION,
} from '../../../protocol/v0-8/dialect.js';
import {readPath} from '../../../protocol/v0-8/paths.js';
import {readRecords} from '../../../protocol/v0-9/dialect.js';
import {toText} from '../../../util/coerce.js';
import {isObject, type Json, type JsonObject} from '../../../util/json.js';
import type {Plan} from '../../records/plan.js';
import {readRecord} from '../../records/read-record.js';
import type {Transaction} from '../../transaction.js';
import type {Version} from '../version.js';
import {fillItems, writeData} from './initial-values.js';
import {applyRecords, translateAll} from './records.js';

/** Any message may be the first of its surface. Nothing shows until the root is named. */
function ensureSurface(transaction: Transaction): void {
  if (transaction.existing) return;
  const {surfaceId} = transaction;
  transaction.create({surfaceId, version: VERSION, catalogId: undefined, rootId: undefined});
}

/** Until the catalog is named, any that has these components will do. The basic one comes first. */
function provisionalCatalog(catalogs: readonly Catalog[], types: string[]): Catalog | undefined {
  const usable = catalogs.filter((catalog) => dialectV08.catalogIds(catalog).length > 0);
  const candidates = [...usable.filter(({id}) => id === BASIC_CATALOG), ...usable];
  const hasAll = ({components}: Catalog): boolean => types.every((type) => components.has(type));
  return candidates.find(hasAll) ?? candidates[0];
}

function updateRecords(transaction: Transaction, sources: readonly Json[]): void {
  ensureSurface(transaction);
  const {surface, owner} = transaction;
  const translated = translateAll(transaction, sources);
  if (surface.settings.rootId === undefined) {
    const types = translated.flatMap((each) => (each ? [toText(each.record.component)] : []));
    surface.catalog = provisionalCatalog(owner.settings.catalogs, types);
  }
  applyRecords(transaction, sources, translated);
}

function updateData(transaction: Transaction, {contents, path = '/'}: JsonObject): void {
  ensureSurface(transaction);
  const value = readContents(contents as Json[], '/contents', transaction.limits);
  const keys = readPath(toText(path));
  writeData(transaction, {keys, value}, '/contents');
  fillItems(transaction, keys);
}

/** Reads the records again that were read under a provisional catalog. */
function switchCatalog(transaction: Transaction, catalog: Catalog): void {
  const {surface} = transaction;
  const former = surface.catalog;
  surface.catalog = catalog;
  transaction.onRollBack(() => {
    surface.catalog = former;
  });

  const reread = ({id, source}: Plan): Plan =>
    readRecord(source, surface, ({code, message}) => {
      const located = `The component ${quote(id)} does not fit this catalog: ${message}`;
      transaction.tolerate(new Fault(code, located, '/catalogId'));
    });
  const foreign = surface.records
    .plans()
    .filter(({entry, type}) => entry && entry !== catalog.components.get(type));
  transaction.onRollBack(surface.setPlans(new Map(foreign.map((plan) => [plan.id, reread(plan)]))));
}

function beginRendering(transaction: Transaction, body: JsonObject): void {
  ensureSurface(transaction);
  const {surface, owner} = transaction;
  const catalogId = toText(body.catalogId ?? surface.settings.catalogId ?? STANDARD_CATALOG);
  const catalog = owner.findCatalog(catalogId, dialectV08, '/catalogId');
  const styles = isObject(body.styles) ? body.styles : undefined;
  const theme = transaction.validTheme(styles, catalog, '/styles');
  switchCatalog(transaction, catalog);
  const rootId = toText(body.root);
  transaction.onRollBack(surface.configure({...surface.settings, catalogId, rootId, theme}));
  fillItems(transaction);
}

export const v08: Version = {
  dialect: dialectV08,
  apply(message, transaction) {
    const [kind, body] = openEnvelope(message, MESSAGE_KINDS, transaction.tolerate);
    switch (kind) {
      case 'beginRendering':
        beginRendering(transaction, body);
        break;
      case 'surfaceUpdate':
        updateRecords(transaction, readRecords(body));
        break;
      case 'dataModelUpdate': {
        // Without a misspelled path that lenient mode dropped, the data would replace the model.
        const mayHaveLostPath = body !== message[kind] && body.path === undefined;
        if (!mayHaveLostPath) updateData(transaction, body);
        break;
      }
      case 'deleteSurface':
        transaction.delete();
        break;
    }
  },
};
