import type {A2uiError} from './errors.js';
import type {Json, JsonObject} from '../util/json.js';

export type Version = 'v0.9' | 'v0.9.1' | '1.0';

export interface ComponentRecord {
  id: string;
  component: string;
  [prop: string]: Json;
}

export interface CreateSurface {
  version?: Version;
  createSurface: {
    surfaceId: string;
    catalogId: string;
    theme?: JsonObject;
    sendDataModel?: boolean;
  };
}

export interface UpdateComponents {
  version?: Version;
  updateComponents: {surfaceId: string; components: ComponentRecord[]};
}

export interface UpdateDataModel {
  version?: Version;
  updateDataModel: {surfaceId: string; path?: string; value?: Json};
}

export interface DeleteSurface {
  version?: Version;
  deleteSurface: {surfaceId: string};
}

/** A v0.9 message from an agent. */
export type Message = CreateSurface | UpdateComponents | UpdateDataModel | DeleteSurface;

/**
 * One message, a list, `{messages}`, or JSON or JSON Lines text. It is validated, so any object may
 * be passed.
 */
export type Input = string | object;

/** The `detail` of `a2ui-action`. */
export interface A2uiAction {
  name: string;
  surfaceId: string;
  sourceComponentId: string;
  /** ISO 8601. */
  timestamp: string;
  context: JsonObject;
  /** What to show as the person's turn in a conversation. Only 1.0 has it. */
  userMessage?: string;
}

/** Something that the renderer tells an agent, before it is spelled in a version. */
export type Reply =
  | {action: A2uiAction}
  | {error: A2uiError}
  | {callAgentFunction: JsonObject}
  | {rendererFunctionResponse: JsonObject};
