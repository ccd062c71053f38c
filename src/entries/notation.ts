// Importing this lets every stream be raw model text in the notation.
import {errorsIn} from '../agent/read-output.js';
import {enableNotation} from '../transports/notation/enable.js';

export {type ModelOutput, readModelOutput, type ReadOptions} from '../agent/read-output.js';

enableNotation(errorsIn);
