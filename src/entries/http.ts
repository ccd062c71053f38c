export type {HttpOptions} from '../transports/endpoint.js';
export {http} from '../transports/http/http.js';
