import type {Origin} from '../engine/origin.js';
import type {Framing} from '../protocol/framing/stream-decoder.js';
import type {Connection, Host} from './connection.js';
import type {Target} from './intake.js';
import type {Preview} from './progressive/preview.js';
import type {Transport} from './transport.js';

/** The parts that a2ui.js leaves out. The entry that has one puts it here. */
export const features: {
  connect?(host: Host, transport: Transport): Connection;
  preview?(target: Target, origin: Origin): Preview;
  readModelText?: Framing;
} = {};
