// The shapes that `@a2a-js/sdk` 1.x holds in memory, as far as they are used. Its own types fit
// them, so it need not be installed.
import {randomUUID} from 'node:crypto';
import {A2UI_MEDIA_TYPE, isA2uiType} from '../../protocol/media-type.js';
import {getOwn} from '../../util/json.js';
import type {ClientMessage} from '../conversation/turn-request.js';
import type {Part} from '../parts.js';

/** The agent's number in the SDK's `Role` enum. */
const ROLE_AGENT = 2;
const ROLE_USER = 1;
/**
 * Numbers in its `TaskState` enum.
 * @internal
 */
export const TASK_STATES = {working: 2, completed: 3, failed: 4, canceled: 5, rejected: 7};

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

export interface TaskStatus {
  state: number;
  message: AgentMessage | undefined;
  timestamp: string;
}

export interface Task {
  id: string;
  contextId: string;
  status: TaskStatus;
  artifacts: never[];
  history: AgentMessage[];
  metadata: undefined;
}

export interface Artifact {
  artifactId: string;
  name: string;
  description: string;
  parts: A2aPart[];
  metadata: undefined;
  extensions: string[];
}

export interface TaskUpdate {
  taskId: string;
  contextId: string;
  metadata: undefined;
}

/** Where a piece stands in its artifact. */
export interface PiecePlace {
  append: boolean;
  lastChunk: boolean;
}

export type AgentEvent =
  | {kind: 'message'; data: AgentMessage}
  | {kind: 'task'; data: Task}
  | {kind: 'statusUpdate'; data: TaskUpdate & {status: TaskStatus}}
  | {kind: 'artifactUpdate'; data: TaskUpdate & PiecePlace & {artifact: Artifact}};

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
  if (content?.$case !== 'data') return [];
  const types = [mediaType, getOwn(metadata, 'mimeType')].filter(Boolean);
  // Some clients put the type where the SDK does not read it.
  const isBareAction = getOwn(content.value, 'version') && getOwn(content.value, 'action');
  if (types.length ? !types.some(isA2uiType) : !isBareAction) return [];
  // A2A 0.3 has no lists as data, so the SDK wraps them.
  const wrapped = getOwn(content.value, 'value');
  if (Array.isArray(wrapped)) return wrapped;
  return Array.isArray(content.value) ? content.value : [content.value];
}

/** @internal */
export function toClientMessage({parts, metadata}: IncomingMessage): ClientMessage {
  return {
    text: parts.flatMap(textIn).join('\n'),
    replies: parts.flatMap(repliesIn),
    hasFile: parts.some(({content}) => content?.$case === 'raw' || content?.$case === 'url'),
    metadata,
  };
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

function statusOf({taskId}: RequestContext, state: number, said?: AgentMessage): TaskStatus {
  return {state, message: said && {...said, taskId}, timestamp: new Date().toISOString()};
}

/**
 * The SDK keeps a task in its own store, with the person's message unless the history has one of
 * that id. The message may hold obscured values, so an empty one stands for it.
 * @internal
 */
export function newTask(request: RequestContext, state: number, said?: AgentMessage): AgentEvent {
  const {taskId, contextId, userMessage} = request;
  const standIn: AgentMessage = {
    ...agentMessage(contextId, [], []),
    messageId: userMessage.messageId,
    role: ROLE_USER,
    taskId,
  };
  const status = statusOf(request, state, said);
  return {
    kind: 'task',
    data: {id: taskId, contextId, status, artifacts: [], history: [standIn], metadata: undefined},
  };
}

/** @internal */
export function statusUpdate(
  request: RequestContext,
  state: number,
  said?: AgentMessage,
): AgentEvent {
  const {taskId, contextId} = request;
  const status = statusOf(request, state, said);
  return {kind: 'statusUpdate', data: {taskId, contextId, status, metadata: undefined}};
}

/** @internal */
export function artifactUpdate(
  {taskId, contextId}: RequestContext,
  content: Pick<Artifact, 'artifactId' | 'parts' | 'extensions'>,
  place: PiecePlace,
): AgentEvent {
  const artifact = {...content, name: '', description: '', metadata: undefined};
  return {
    kind: 'artifactUpdate',
    data: {taskId, contextId, artifact, ...place, metadata: undefined},
  };
}
