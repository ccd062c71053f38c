import type {Catalog} from '../../catalog/catalog.js';
import type {A2uiError} from '../../protocol/errors.js';
import type {Input, Message} from '../../protocol/messages.js';
import type {JsonObject} from '../../util/json.js';
import type {ValidAction} from '../actions/action-result.js';
import type {HistoryEntry, ModelOptions} from '../model.js';
import type {Part} from '../parts.js';
import type {Problem} from '../problems.js';

export interface GenerateOptions extends ModelOptions {
  /** What the client renders. Without one, the answer is text. */
  catalog: Catalog | undefined;
  /** Your own instructions. The catalog's prompt is added to them. */
  system?: string;
  /** What the person said. */
  prompt?: string;
  /** What the person did, from `validateAction`. The model sees no obscured value of theirs. */
  actions?: readonly ValidAction[];
  /** Tools of `ai`, by name. The model binds the result of each at `$/name`. */
  tools?: Readonly<Record<string, object>>;
  /** Values of your own, by name, which the model can bind in the same way. */
  data?: Readonly<Record<string, unknown>>;
  /** The `history` of the last result. */
  history?: readonly HistoryEntry[];
  /** The `toolResults` of the last result, so that the model can still bind them. */
  toolResults?: Readonly<JsonObject>;
  /** The messages that the client has had, so that the model can update those surfaces. */
  sent?: Input;
  /** The catalogs of the surfaces in `sent`, if they use others. */
  catalogs?: readonly Catalog[];
  /** What the client reported of the last answer. The model is asked to correct it. */
  clientErrors?: readonly A2uiError[];
  /** The first answer and its repairs, before falling back to text. By default, 3. */
  tries?: number;
  /** The text to fall back to. Without it, the model is asked once more, for text alone. */
  fallback?: string;
  /** The person's language, for the apology that stands in if a model gives nothing to show. */
  language?: string;
  /** Your own rules, for an otherwise valid answer. Each sentence goes back to the model. */
  check?(messages: Message[]): readonly string[];
}

export interface Generated {
  /** Prose and valid messages, in order. */
  parts: Part[];
  text: string;
  messages: Message[];
  /** The model's answer could not be used, so there is only text. */
  fellBack: boolean;
  /** Each step with tools counts as one. */
  modelCalls: number;
  /** Why the last call ended, as `ai` says it: `stop`, `length`, `content-filter` and so on. */
  finishReason: string;
  /** What was wrong at each try that failed. */
  rejected: Problem[][];
  /** The slips that were mended without a call. */
  repairs: string[];
  /** The conversation with this turn and its tool calls, but without its failed tries. */
  history: HistoryEntry[];
  /** What the tools of this turn and of earlier ones gave, oldest first, by the name to bind. */
  toolResults: JsonObject;
}

/** @internal */
export const DEFAULT_TRIES = 3;
