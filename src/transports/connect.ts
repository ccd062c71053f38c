import type {Connection} from './connection.js';
import type {Receiver} from './receiver.js';
import type {Transport} from './transport.js';

let connectionClass: typeof Connection | undefined;

/** Makes `transport` work on elements. The entry of a2ui.js leaves this out, for its size. */
export function enableTransports(implementation: typeof Connection): void {
  connectionClass = implementation;
}

export function connect(receiver: Receiver, transport: Transport): Connection {
  if (!connectionClass) throw new TypeError('A transport needs a2ui-full.js, or the package.');
  return new connectionClass(receiver, transport);
}
