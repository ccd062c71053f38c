import {readRecord} from '../../records/read-record.js';
import type {Transaction} from '../../transaction.js';
import type {Dialect} from '../../../protocol/dialect.js';
import {openEnvelope} from '../../../protocol/envelope.js';
import {Fault, quote} from '../../../protocol/errors.js';
import type {Fields} from '../../../protocol/fields.js';
import type {Json, JsonObject} from '../../../util/json.js';
import {recordsOperation, v09} from '../../../protocol/v0-9/dialect.js';
import {step} from '../step.js';
import {readContents, writeContents} from '../../../protocol/v0-8/contents.js';
import {readPath} from '../../../protocol/v0-8/paths.js';
import {applyRecords, fillItems, sourceOf, translateAll, writeData} from './records.js';

const VERSION = 'v0.8';
const STANDARD_CATALOG = 'https://a2ui.org/specification/v0_8/standard_catalog_definition.json';
const BASIC_CATALOG = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';

const KINDS = {
  beginRendering: {
    required: {surfaceId: 'string', root: 'string'},
    optional: {catalogId: 'string', styles: 'object'},
  },
  surfaceUpdate: {required: {surfaceId: 'string', components: 'array'}},
  dataModelUpdate: {required: {surfaceId: 'string', contents: 'array'}, optional: {path: 'string'}},
  deleteSurface: {required: {surfaceId: 'string'}},
} satisfies Record<string, Fields>;

/** Any message may be the first of its surface. Nothing shows until `beginRendering` names the root. */
function ensureSurface(transaction: Transaction): void {
  const settings = {
    surfaceId: transaction.surfaceId,
    version: VERSION,
    catalogId: undefined,
    rootId: undefined,
  };
  if (!transaction.existing) transaction.run({kind: 'create', settings});
}

function update(transaction: Transaction, sources: readonly Json[]): void {
  const {surface, engine} = transaction;
  const translated = translateAll(transaction, sources);
  if (surface.settings.rootId === undefined) {
    // The catalog has not been named yet, so for now any that has these components will do.
    const usable = engine.catalogs.filter((catalog) => v08.catalogIds(catalog).length);
    const candidates = [...usable.filter(({id}) => id === BASIC_CATALOG), ...usable];
    surface.catalog =
      candidates.find(({components}) =>
        translated.every((each) => !each || components.has(each.record.component as string)),
      ) ?? candidates[0];
  }
  applyRecords(transaction, sources, translated);
}

function begin(transaction: Transaction, {root, catalogId, styles}: JsonObject): void {
  const {surface, engine, undos} = transaction;
  const {settings, catalog: former} = surface;
  const id = (catalogId as string | undefined) ?? settings.catalogId ?? STANDARD_CATALOG;
  const catalog = engine.findCatalog(id, v08, '/catalogId');
  const theme = transaction.validTheme(styles as JsonObject | undefined, catalog, '/styles');
  surface.catalog = catalog;
  undos.push(() => void (surface.catalog = former));

  const foreign = surface.records
    .plans()
    .filter(({entry, type}) => entry && entry !== catalog.components.get(type));
  undos.push(
    surface.setPlans(
      new Map(
        foreign.map(({id: recordId, source}) => [
          recordId,
          readRecord(source, surface, ({code, message}) => {
            transaction.tolerate(
              new Fault(
                code,
                `The component ${quote(recordId)} does not fit this catalog: ${message}`,
                '/catalogId',
              ),
            );
          }),
        ]),
      ),
    ),
  );
  undos.push(surface.configure({...settings, catalogId: id, rootId: root as string, theme}));
  fillItems(transaction);
}

/** A2UI v0.8, translated to v0.9 at the entrance and back at the exit. */
export const v08: Dialect = {
  versions: [VERSION],
  syntax: v09.syntax,
  catalogIds: (catalog) =>
    catalog.ids.includes(BASIC_CATALOG) && v09.catalogIds(catalog).length
      ? [STANDARD_CATALOG]
      : v09.catalogIds(catalog),
  claims: (message) =>
    message.version === undefined
      ? !v09.claims(message)
      : message.version === VERSION || message.version === '0.8',
  read(message, tolerate) {
    const [kind, body] = openEnvelope(message, KINDS, tolerate);
    if (kind === 'deleteSurface') return [{kind: 'delete'}];
    if (kind === 'surfaceUpdate') recordsOperation(body.components);
    // Lenient mode may have dropped a misspelled path, and the data must not replace the whole model instead.
    if (kind === 'dataModelUpdate' && body !== message[kind] && body.path === undefined) return [];
    return [
      step(ensureSurface),
      step((transaction) => {
        if (kind === 'beginRendering') return begin(transaction, body);
        if (kind === 'surfaceUpdate') return update(transaction, body.components as Json[]);
        const value = readContents(body.contents as Json[], '/contents', transaction.engine.limits);
        const keys = readPath((body.path as string | undefined) ?? '/');
        writeData(transaction, keys, value, '/contents');
        fillItems(transaction, keys);
      }),
    ];
  },
  writeSurface: ({settings: {surfaceId, catalogId, rootId, theme}, recordLists, writes}) =>
    [
      // First, so that the records meet the right catalog.
      ...(rootId === undefined
        ? []
        : [{beginRendering: {surfaceId, catalogId, root: rootId, styles: theme}}]),
      ...recordLists
        .map((records) => records.flatMap((record) => sourceOf(record) ?? []))
        .filter(({length}) => length)
        .map((components) => ({surfaceUpdate: {surfaceId, components}})),
      {dataModelUpdate: {surfaceId, contents: writeContents(writes[0]?.value ?? {})}},
    ] as JsonObject[],
  writeReply: (reply) =>
    ('action' in reply ? {userAction: reply.action} : reply) as unknown as JsonObject,
  writeCapabilities: (capabilities) => ({a2uiClientCapabilities: capabilities}),
  writeDataModels: () => ({}),
};
