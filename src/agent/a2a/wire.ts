// The shapes that `@a2a-js/sdk` 1.x holds in memory, as far as they are used. Its own types fit
// them, so it need not be installed.
import {randomUUID} from 'node:crypto';
import {A2UI_MEDIA_TYPE, isA2uiType} from '../../protocol/media-type.js';
import {getOwn} from '../../util/json.js';
import type {Part} from '../parts.js';

/** The agent's number in the SDK's `Role` enum. */
const ROLE_AGENT = 2;
const ROLE_USER = 1;
/**
 * Numbers in its `TaskState` enum.
 * @internal
 */
export const TASK_STATES = {failed: 4, rejected: 7};

export interface A2aPart {
  content?: {$case: 'text'; value: string} | {$case: 'data'; value: unknown};
  mediaType: string;
  filename: string;
  metadata: Record<string, unknown> | undefined;
}

export interface IncomingMessage {
  parts: readonly (Omit<A2aPart, 'content'> & {content?: {$case: string; value: unknown}})[];
  metadata?: Record<string, unknown>;
}

export interface AgentMessage {
  messageId: string;
  contextId: string;
  taskId: string;
  role: typeof ROLE_AGENT | typeof ROLE_USER;
  parts: A2aPart[];
  metadata: Record<string, unknown> | undefined;
  extensions: string[];
  referenceTaskIds: string[];
}

/** A task that has ended without an answer. */
export interface EndedTask {
  id: string;
  contextId: string;
  status: {state: number; message: AgentMessage; timestamp: string};
  artifacts: never[];
  history: AgentMessage[];
  metadata: undefined;
}

export type AgentEvent = {kind: 'message'; data: AgentMessage} | {kind: 'task'; data: EndedTask};

export interface RequestContext {
  readonly contextId: string;
  readonly taskId: string;
  readonly userMessage: IncomingMessage & {readonly messageId: string};
  readonly context: {
    readonly requestedVersion: string;
    readonly requestedExtensions?: readonly string[];
    readonly tenant?: string;
    readonly user?: {readonly userName: string};
    readonly state?: ReadonlyMap<string, unknown>;
    addActivatedExtension(uri: string): void;
  };
}

export interface EventBus {
  publish(event: AgentEvent): void;
  finished(): void;
}

type IncomingPart = IncomingMessage['parts'][number];

function textIn({content}: IncomingPart): string[] {
  return content?.$case === 'text' && typeof content.value === 'string' ? [content.value] : [];
}

function repliesIn({content, mediaType, metadata}: IncomingPart): unknown[] {
  const isA2ui = isA2uiType(mediaType) || isA2uiType(getOwn(metadata, 'mimeType'));
  if (content?.$case !== 'data' || !isA2ui) return [];
  // A2A 0.3 has no lists as data, so the SDK wraps them.
  const wrapped = getOwn(content.value, 'value');
  if (Array.isArray(wrapped)) return wrapped;
  return Array.isArray(content.value) ? content.value : [content.value];
}

/**
 * A message's text, and the A2UI messages in its data parts. Nothing in them has been checked.
 * @internal
 */
export function readParts({parts}: IncomingMessage): {text: string; replies: unknown[]} {
  return {text: parts.flatMap(textIn).join('\n'), replies: parts.flatMap(repliesIn)};
}

/** @internal */
export function hasFile({parts}: IncomingMessage): boolean {
  return parts.some(({content}) => content?.$case === 'raw' || content?.$case === 'url');
}

function textPart(value: string): A2aPart {
  return {
    content: {$case: 'text', value},
    mediaType: 'text/plain',
    filename: '',
    metadata: undefined,
  };
}

function dataPart(value: unknown): A2aPart {
  return {
    content: {$case: 'data', value},
    mediaType: A2UI_MEDIA_TYPE,
    filename: '',
    metadata: {mimeType: A2UI_MEDIA_TYPE},
  };
}

/** Text parts, and A2UI data parts: a list in each on A2A 1.0, and one message in each on 0.3. */
export function toA2aParts(parts: readonly Part[], a2aVersion = '1.0'): A2aPart[] {
  return parts.flatMap((part) => {
    if ('text' in part) return textPart(part.text);
    const takesLists = !a2aVersion.startsWith('0.');
    return takesLists ? dataPart(part.messages) : part.messages.map(dataPart);
  });
}

/** @internal */
export function agentMessage(
  contextId: string,
  parts: A2aPart[],
  extensions: string[],
): AgentMessage {
  return {
    messageId: randomUUID(),
    contextId,
    taskId: '',
    role: ROLE_AGENT,
    parts,
    metadata: undefined,
    extensions,
    referenceTaskIds: [],
  };
}

/**
 * The SDK keeps a task in its own store, with the person's message unless the history has one of
 * that id. The message may hold obscured values, so an empty one stands for it.
 * @internal
 */
export function endedTask(request: RequestContext, state: number, said: AgentMessage): EndedTask {
  const {taskId, contextId, userMessage} = request;
  const standIn: AgentMessage = {
    ...agentMessage(contextId, [], []),
    messageId: userMessage.messageId,
    role: ROLE_USER,
    taskId,
  };
  return {
    id: taskId,
    contextId,
    status: {state, message: {...said, taskId}, timestamp: new Date().toISOString()},
    artifacts: [],
    history: [standIn],
    metadata: undefined,
  };
}
