import {openEnvelope} from '../../protocol/envelope.js';
import type {CreateSurface} from '../../protocol/messages.js';
import {dialectV09, MESSAGE_KINDS, readRecords, readWrite} from '../../protocol/v0-9/dialect.js';
import type {Version} from './version.js';

export const v09: Version = {
  dialect: dialectV09,
  apply(message, transaction) {
    const [kind, body] = openEnvelope(message, MESSAGE_KINDS, transaction.tolerate);
    switch (kind) {
      case 'createSurface': {
        const version = typeof message.version === 'string' ? message.version : 'v0.9';
        transaction.create({...(body as CreateSurface['createSurface']), version, rootId: 'root'});
        break;
      }
      case 'updateComponents':
        transaction.setRecords(readRecords(body));
        break;
      case 'updateDataModel': {
        const write = readWrite(body, message);
        if (write) transaction.write(write);
        break;
      }
      case 'deleteSurface':
        transaction.delete();
        break;
    }
  },
};
