import type {Catalog} from '../../catalog/catalog.js';
import type {Limits} from '../../protocol/limits.js';
import type {Input} from '../../protocol/messages.js';
import type {Json} from '../../util/json.js';

/** What the agent knows of a client. */
export interface ClientOptions {
  /** By default, the basic catalog of each version and the extended catalog. */
  catalogs?: readonly Catalog[];
  /** The messages that the client has had before. */
  sent?: Input;
  /** As for an `Engine`. */
  limits?: Partial<Limits>;
}

export interface ValidateOptions extends ClientOptions {
  /** The messages may continue surfaces created elsewhere, and what they lack may come later. */
  partial?: boolean;
}

export interface ActionOptions extends ClientOptions {
  sent: Input;
  /**
   * The client's data models by surface id, for surfaces with `sendDataModel`. Only the values of
   * inputs are taken.
   */
  dataModels?: Readonly<Record<string, Json>>;
  /** Other paths that the client changes, as through a function. */
  editable?: readonly string[];
}
