// Importing this makes every stream render progressively.
import {enableProgressive} from '../transports/progressive/enable.js';

enableProgressive();
