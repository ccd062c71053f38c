import {openEnvelope} from '../../protocol/envelope.js';
import type {CreateSurface} from '../../protocol/messages.js';
import {dialectV09, MESSAGE_KINDS, readWrite} from '../../protocol/v0-9/dialect.js';
import {flatSpelling} from '../repair/spelling.js';
import {followData, type RecordHandler, takeRecords} from '../repair/take-records.js';
import type {Version} from './version.js';

const RECORDS: RecordHandler = {
  spelling: flatSpelling,
  apply: (transaction, records, tolerate) => transaction.setRecords(records, tolerate),
};

export const v09: Version = {
  dialect: dialectV09,
  apply(message, transaction) {
    const {tolerate, onRepair} = transaction;
    const [kind, body] = openEnvelope(message, MESSAGE_KINDS, tolerate, onRepair);
    switch (kind) {
      case 'createSurface': {
        const version = typeof message.version === 'string' ? message.version : 'v0.9';
        transaction.create({...(body as CreateSurface['createSurface']), version, rootId: 'root'});
        break;
      }
      case 'updateComponents':
        takeRecords(transaction, body, RECORDS);
        break;
      case 'updateDataModel': {
        const write = readWrite(body, message);
        if (!write) break;
        transaction.write(write);
        followData(transaction, write.keys, RECORDS);
        break;
      }
      case 'deleteSurface':
        transaction.delete();
        break;
    }
  },
};
