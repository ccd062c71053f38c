import {readModelText} from '../../protocol/framing/read-model-text.js';
import {repairJson} from '../../protocol/framing/repair-json.js';
import {optIns} from '../opt-ins.js';
import {Preview} from './preview.js';

/** Makes streams show records as they are finished, and lets them be raw model text. */
export function enableProgressive(): void {
  optIns.preview = (receiver, channel) => new Preview(receiver, channel);
  optIns.readModelText = readModelText;
  optIns.mendJson = repairJson;
}
