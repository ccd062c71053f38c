import type {Catalog} from '../catalog/catalog.js';
import type {ErrorCode} from '../protocol/errors.js';
import type {Input, Message} from '../protocol/messages.js';

/** What an agent answers with: prose, or a list of messages. */
export type Part = {text: string} | {messages: Message[]};

/** What keeps a model's answer from being used. */
export interface NotationFault {
  code: ErrorCode;
  /** Empty if it belongs to no surface. */
  surfaceId: string;
  /** The line of the answer, from 1. */
  line: number;
  /** The source of the statement at fault, or of the whole `<a2ui-json>` block. It may be empty. */
  statement: string;
  /** It names the fix. */
  message: string;
}

/** Something that a `review` has against an answer's messages. */
export interface Objection {
  message: string;
  /** The position of the message at fault, from 0. */
  index?: number;
  /** A JSON Pointer into that message's body, such as `/components/1/text`. */
  path?: string;
}

export interface AnswerOptions {
  /** The catalog that the model was told of. */
  catalog: Catalog;
  /** The client's other catalogs, which earlier surfaces may use. */
  catalogs?: readonly Catalog[];
  /** Tool results by name. It is read when a statement needs it, so it may grow meanwhile. */
  data?: Readonly<Record<string, unknown>>;
  /** The version to write. By default it is the catalog's. */
  version?: 'v0.9.1' | '1.0';
  /** The messages that the client has had. */
  sent?: Input;
  /** The client is this package, whatever its catalog. */
  isOwnClient?: boolean;
  /** Whether an id that `sent` lacks is in use all the same. */
  isTaken?(surfaceId: string): boolean;
  /** `<a2ui-json>` blocks need only parse, and their A2UI needs only its envelope. */
  trustsJson?: boolean;
  /**
   * Further rules, run on `messages` after `end` and `correct` if there is no other fault. Each
   * objection becomes a fault of the statement that it points into.
   */
  review?(messages: Message[]): readonly Objection[];
}

export interface EndOptions {
  /**
   * The model ran out of tokens, so a missing closing tag is a fault and no slip. If that is not
   * known, a faulty block that stops in the middle of a statement is taken to be cut off.
   */
  isCutOff?: boolean;
}
