import type {NotationFault} from '../notation/answer.js';
import {Fault} from '../protocol/errors.js';

/** A fault in an `<a2ui>` block. Like a message, it names its surface if it has one. */
export class AnswerFault extends Fault {
  readonly surfaceId: string;
  /** The answer ends in the middle of the block. */
  readonly isCutOff: boolean;

  constructor({code, line, message, surfaceId}: NotationFault, isCutOff: boolean) {
    super(code, `Line ${line}: ${message}`);
    this.surfaceId = surfaceId;
    this.isCutOff = isCutOff;
  }
}
