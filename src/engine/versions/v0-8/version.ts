import type {Catalog} from '../../../catalog/catalog.js';
import {openEnvelope} from '../../../protocol/envelope.js';
import {Fault, quote} from '../../../protocol/errors.js';
import {readContents} from '../../../protocol/v0-8/contents.js';
import {
  dialectV08,
  MESSAGE_KINDS,
  STANDARD_CATALOG,
  VERSION,
} from '../../../protocol/v0-8/dialect.js';
import {readPath} from '../../../protocol/v0-8/paths.js';
import {toText} from '../../../util/coerce.js';
import {isObject, type Json, type JsonObject} from '../../../util/json.js';
import type {Plan} from '../../records/plan.js';
import {readRecord} from '../../records/read-record.js';
import {followData, type RecordHandler, takeRecords} from '../../repair/take-records.js';
import type {Transaction} from '../../transaction.js';
import type {Version} from '../version.js';
import {fillItems, writeData} from './initial-values.js';
import {applyRecords, translateAll} from './records.js';
import {provisionalCatalog, spellingOfV08} from './spelling.js';

/** Any message may be the first of its surface. Nothing shows until the root is named. */
function ensureSurface(transaction: Transaction): void {
  if (transaction.existing) return;
  const {surfaceId} = transaction;
  transaction.create({surfaceId, version: VERSION, catalogId: undefined, rootId: undefined});
}

const RECORDS: RecordHandler = {
  spelling: spellingOfV08,
  apply(transaction, sources, tolerate) {
    const {surface} = transaction;
    const translated = translateAll(transaction, sources, tolerate);
    const types = translated.flatMap((each) => (each ? [toText(each.record.component)] : []));
    surface.catalog = provisionalCatalog(surface, types);
    applyRecords(transaction, sources, translated, tolerate);
  },
};

function updateData(transaction: Transaction, {contents, path = '/'}: JsonObject): void {
  ensureSurface(transaction);
  const value = readContents(contents as Json[], '/contents', transaction);
  const keys = readPath(toText(path));
  writeData(transaction, {keys, value}, '/contents');
  fillItems(transaction, keys);
  followData(transaction, keys, RECORDS);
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
    const {tolerate, onRepair} = transaction;
    const [kind, body] = openEnvelope(message, MESSAGE_KINDS, tolerate, onRepair);
    switch (kind) {
      case 'beginRendering':
        beginRendering(transaction, body);
        break;
      case 'surfaceUpdate':
        ensureSurface(transaction);
        takeRecords(transaction, body, RECORDS);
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
