import {
  type IncomingTurn,
  readAliasedTurn,
  type ReadTurnOptions,
} from '../conversation/read-turn.js';
import {type IncomingMessage, toClientMessage} from './wire.js';

/** Reads one A2A message from a client, trusting none of it. */
export function readTurn(message: IncomingMessage, options: ReadTurnOptions): IncomingTurn {
  return readAliasedTurn(toClientMessage(message), {...options, aliases: []}).turn;
}
