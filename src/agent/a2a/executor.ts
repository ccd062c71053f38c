import {isObject} from '../../util/json.js';
import {DEFAULT_TRIES, type Generated, type GenerateOptions, generateUi} from '../generate.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import {asData} from '../prompt/as-data.js';
import {memoryStore, type Store, storeKey} from '../store.js';
import {isError} from '../validation/finding.js';
import {validateMessages} from '../validation/validator.js';
import {compactLog, type Conversation, newConversation, recentHistory} from './conversation.js';
import {extensionUri} from './negotiate.js';
import {type IncomingTurn, readTurn, type ReadTurnOptions} from './read-turn.js';
import {agentMessage, type EventBus, type RequestContext, toA2aParts} from './wire.js';

export interface Turn extends IncomingTurn {
  /** The SDK's own, for the user, the context id and other parts. */
  request: RequestContext;
  /** `generateUi` with this turn's catalog, text, actions and client errors, and the conversation so far. */
  generate(options: Omit<GenerateOptions, 'catalog'>): Promise<Generated>;
}

export interface ExecutorOptions extends Omit<ReadTurnOptions, 'sent'> {
  /** Answers one turn. It is not called for a turn that holds nothing but refused actions. */
  respond(turn: Turn): Answer | Promise<Answer>;
  /** A `Keyv` for conversations. By default, the newest 1,000 are kept in memory. */
  store?: Store;
  /** Milliseconds that an idle conversation is kept. By default, a day. */
  ttl?: number;
  /** Hears of what `respond` throws. The client is told only that the request failed. */
  onError?(error: unknown): void;
}

export type Answer = string | readonly Part[] | {parts: readonly Part[]};

export interface Executor {
  execute(request: RequestContext, bus: EventBus): Promise<void>;
  cancelTask(): Promise<void>;
}

const DAY = 24 * 60 * 60 * 1000;
/** A client that reports without end gets no more answers, whatever `respond` does. */
const MOST_REJECTIONS = 10;

function promptOf({text, actions}: IncomingTurn): string {
  return [
    text,
    ...actions.map(
      ({name, surfaceId, context}) =>
        `The person raised this action, given as data: ${asData({name, surfaceId, context})}`,
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Runs one turn, and brings `conversation` up to date. */
async function answer(
  request: RequestContext,
  conversation: Conversation,
  incoming: IncomingTurn,
  options: ExecutorOptions,
): Promise<Part[]> {
  const {catalog, version, refused} = incoming;
  const catalogs = [...options.catalogs, ...(catalog ? [catalog] : [])];
  const prompt = promptOf(incoming);
  const clientErrors = incoming.clientErrors.filter(({code}) => code === 'VALIDATION_FAILED');
  const refusal: Part[] = refused.length
    ? [
        {
          text: `That was not accepted. ${refused
            .slice(0, 5)
            .map(({message}) => message)
            .join(' ')}`,
        },
      ]
    : [];
  if (
    !prompt &&
    (refused.length || !incoming.clientErrors.length) &&
    !request.userMessage.parts.some(({content}) => /raw|url/.test(content?.$case ?? ''))
  )
    return refusal;
  conversation.rejections =
    prompt || !incoming.clientErrors.length ? 0 : conversation.rejections + 1;
  if (conversation.rejections > MOST_REJECTIONS) return [];

  let generated: Generated | undefined;
  const given = await options.respond({
    ...incoming,
    request,
    async generate(own) {
      const tries = (own.tries ?? DEFAULT_TRIES) - conversation.rejections;
      const {history, sent} = conversation;
      // After the fallback to text, or for a fault that no new answer can mend, the model is not asked again.
      if (!(own.prompt ?? prompt) && (tries < 0 || !clientErrors.length))
        return {
          parts: [],
          text: '',
          messages: [],
          fellBack: true,
          modelCalls: 0,
          rejected: [],
          history,
        };
      return (generated = await generateUi({
        prompt,
        history,
        sent,
        clientErrors,
        ...own,
        catalog,
        catalogs,
        tries: Math.max(tries, 0),
      }));
    },
  });
  const all = typeof given === 'string' ? [{text: given}] : 'parts' in given ? given.parts : given;
  const parts = all.flatMap((part): Part[] =>
    'text' in part
      ? [part]
      : catalog && part.messages.length
        ? [{messages: part.messages.map((message) => ({...message, version}))}]
        : [],
  );
  if (all.length && !parts.length && messagesOf(all).length)
    throw new Error('This client shows only text, and the answer has none: check "turn.catalog".');

  const faults = validateMessages(messagesOf(parts), {catalogs, sent: conversation.sent}).filter(
    isError,
  );
  if (faults.length)
    throw new Error(
      `The answer is not valid A2UI: ${faults.map(({index, path, message}) => `message ${index + 1} at ${path || '/'}: ${message}`).join(' ')}`,
    );
  conversation.sent = compactLog([...conversation.sent, ...messagesOf(parts)], catalogs);
  const said = textOf(parts) || '(a UI)';
  conversation.history = recentHistory(
    generated?.history ?? [
      ...conversation.history,
      ...(prompt
        ? ([
            {role: 'user', content: prompt},
            {role: 'assistant', content: said},
          ] as const)
        : []),
    ],
  );
  return [...refusal, ...parts];
}

/** An `AgentExecutor` for `@a2a-js/sdk` that negotiates, remembers what each client was sent, and validates both ways. */
export function createExecutor(options: ExecutorOptions): Executor {
  const {store = memoryStore(), ttl = DAY, onError = console.error} = options;
  const running = new Map<string, Promise<unknown>>();

  async function run(key: string, request: RequestContext, bus: EventBus): Promise<void> {
    const {context, contextId} = request;
    const stored = await store.get(key);
    const conversation = isObject(stored) ? (stored as unknown as Conversation) : newConversation();
    const incoming = readTurn(request.userMessage, {...options, sent: conversation.sent});
    const parts = await answer(request, conversation, incoming, options);
    await store.set(key, conversation, ttl);
    const extensions = incoming.catalog ? [extensionUri(incoming.version)] : [];
    for (const uri of extensions)
      if (context.requestedExtensions?.includes(uri)) context.addActivatedExtension(uri);
    bus.publish({
      kind: 'message',
      data: agentMessage(contextId, toA2aParts(parts, context.requestedVersion), extensions),
    });
    bus.finished();
  }

  return {
    async execute(request, bus) {
      // The client chooses the context id, so that alone must not open another person's conversation.
      const key = storeKey(
        'a2ui-conversation',
        request.context.tenant,
        request.context.user?.userName,
        request.contextId,
      );
      const turn = Promise.allSettled([running.get(key)]).then(() => run(key, request, bus));
      running.set(key, turn);
      try {
        await turn;
      } catch (error) {
        onError(error);
        // The SDK sends this message to the client, and a provider's error may hold keys or prompts.
        throw new Error('The agent could not answer.', {cause: error});
      } finally {
        if (running.get(key) === turn) running.delete(key);
      }
    },
    // Each turn is answered with a message, so there is never a task to cancel.
    cancelTask: async () => {},
  };
}
