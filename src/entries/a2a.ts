export {a2a, type A2aOptions} from '../transports/a2a/a2a.js';
