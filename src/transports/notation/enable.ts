import type {Catalog} from '../../catalog/catalog.js';
import type {Channel} from '../../engine/channel.js';
import type {EngineCore} from '../../engine/core.js';
import {snapshotOf} from '../../engine/snapshot.js';
import type {AnswerOptions, Objection, Part} from '../../notation/answer.js';
import {AnswerReader} from '../../notation/answer-reader.js';
import type {BlockStart} from '../../protocol/framing/model-output.js';
import {
  JsonBlockReader,
  readBlocksOrJson,
  readModelText,
} from '../../protocol/framing/read-model-text.js';
import {repairJson} from '../../protocol/framing/repair-json.js';
import type {Framing} from '../../protocol/framing/stream-decoder.js';
import type {Input, Message} from '../../protocol/messages.js';
import {AnswerFault} from '../answer-fault.js';
import {optIns} from '../opt-ins.js';

/** The kit's rules for a finished answer. */
export type Review = (
  messages: Message[],
  client: {catalogs: readonly Catalog[]; sent: Input},
) => readonly Objection[];

/** Undefined if the engine has no catalog. */
function optionsFor(core: EngineCore, {agent}: Channel, review: Review): AnswerOptions | undefined {
  const {catalogs} = core.settings;
  const catalog = catalogs.find(({protocolVersion}) => protocolVersion !== '1.0') ?? catalogs.at(0);
  if (!catalog) return undefined;
  let snapshot: Input | undefined;
  /** The agent's own surfaces, as they are when its first block begins. */
  function sent(): Input {
    snapshot ??= [...core.surfaces.values()]
      .filter((surface) => surface.agent === agent)
      .flatMap((surface) => snapshotOf(surface, {drafts: false}));
    return snapshot;
  }
  return {
    catalog,
    catalogs,
    get sent() {
      return sent();
    },
    isOwnClient: true,
    isTaken: (surfaceId) => core.surfaces.has(surfaceId),
    review: (messages) => review(messages, {catalogs, sent: sent()}),
  };
}

function framingFor(options: AnswerOptions): Framing {
  return (limits, handlers) =>
    readBlocksOrJson(limits, handlers, ({onText, onBlock}) => {
      function onPart(part: Part): void {
        if ('text' in part) return onText(part.text);
        onBlock();
        handlers.onMessage(part.messages);
      }
      function openJson({line}: BlockStart): JsonBlockReader {
        onBlock();
        return new JsonBlockReader(limits, handlers, line);
      }
      const reader = new AnswerReader(options, {onPart, openJson});
      return {
        push: (chunk) => reader.push(chunk),
        end() {
          reader.end();
          const {faults} = reader;
          if (!faults.length) {
            reader.finish();
            return;
          }
          // There is no model here to ask for a correction.
          onBlock();
          reader.withdraw();
          for (const fault of faults) {
            handlers.onMessage(new AnswerFault(fault, reader.seemsCutOff));
          }
        },
      };
    });
}

/** Lets a stream be raw model text with `<a2ui>` blocks, in the engine's first catalog. */
export function enableNotation(review: Review): void {
  optIns.mendJson = repairJson;
  optIns.readNotation = ({core}, channel) => {
    const options = optionsFor(core, channel, review);
    return options ? framingFor(options) : readModelText;
  };
}
