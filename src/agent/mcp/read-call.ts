import {z} from 'zod/v4';
import {fromMcpKeys} from '../../protocol/mcp-meta.js';
import {getOwn, isObject, type JsonObject} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import type {ClientMessage} from '../conversation/turn-request.js';
import {storeKey} from '../store/store.js';
import {splitWireId} from './view-ids.js';

/** The SDK passes on only the arguments that are named here. The kit checks them in full. */
export const ACTION_ARGUMENTS = {
  name: z.string(),
  surfaceId: z.string(),
  sourceComponentId: z.string(),
  timestamp: z.string(),
  context: z.record(z.string(), z.unknown()),
};

export interface ActionCall {
  readonly viewId: string;
  readonly messageId: string;
  readonly message: ClientMessage;
}

const LONGEST_ID = 200;

/** Reads a call of the action tool. `capabilities` is the metadata that lists the view's catalogs. */
export function readCall(args: JsonObject, meta: unknown, capabilities: object): ActionCall {
  const wireId = String(args.surfaceId);
  const {surfaceId, viewId} = splitWireId(wireId);
  const given = getOwn(meta, 'a2ui');
  const dataModel = valueAt(given, ['clientDataModel', 'surfaces', wireId]);
  const metadata = {
    ...(isObject(given) && fromMcpKeys(given)),
    ...capabilities,
    a2uiClientDataModel: {surfaces: {[surfaceId]: dataModel}},
  };
  const statedId = getOwn(given, 'messageId');
  const isUsable = typeof statedId === 'string' && statedId && statedId.length <= LONGEST_ID;
  // A host may drop `_meta`. A retry still has the same arguments, and a new press a new timestamp.
  const messageId = isUsable ? statedId : storeKey('action', [args]);
  const replies = [{version: 'v0.9', action: {...args, surfaceId}}];
  return {viewId, messageId, message: {text: '', replies, metadata}};
}
