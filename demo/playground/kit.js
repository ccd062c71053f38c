// All that the playground takes from behind the package's entries: the reader of `a2ui validate`,
// since the kit's own entry needs Node, and the replay that a transport uses after a reconnect.
export {withReview} from '../../dist/src/agent/read-output.js';
export {validateReply} from '../../dist/src/cli/validate-reply.js';
export {MessageList} from '../../dist/src/engine/message-list.js';
export {AnswerReader} from '../../dist/src/notation/answer-reader.js';
export {parseExactly, parseJson} from '../../dist/src/protocol/framing/parse-json.js';
export {JsonBlockReader} from '../../dist/src/protocol/framing/read-model-text.js';
export {repairJson} from '../../dist/src/protocol/framing/repair-json.js';
export {DEFAULT_LIMITS} from '../../dist/src/protocol/limits.js';
export {IncomingStream} from '../../dist/src/transports/incoming-stream.js';
export {isObject} from '../../dist/src/util/json.js';
export {parsePath, valueAt} from '../../dist/src/util/pointer.js';
