// The one place where `ai` is called. It uses only what versions 6 and 7 share.
import type * as Ai from 'ai';
import {causeOf} from '../../protocol/errors.js';
import {MINUTE} from '../../util/dates/units.js';
import type {HistoryEntry, Model, ModelOptions} from '../model.js';
import {paragraphs} from '../prompt/paragraphs.js';
import type {Mask} from '../secrets/mask.js';
import {BareThoughts, type TextSink} from './bare-thoughts.js';
import {maskHistory} from './history.js';

/** Shows a chat of `ai` what a call brings besides its text, such as tools and reasoning. */
export interface Relay {
  open(result: ReturnType<typeof Ai.streamText>): ReadableStream<Ai.UIMessageChunk>;
  /** Gets each chunk of that stream, in step with the text. */
  pass(chunk: Ai.UIMessageChunk): void;
}

export interface ModelRequest extends TextSink {
  /** The caller's instructions, which are masked. */
  readonly system: string | undefined;
  /** Ours, which follow them. */
  readonly rules: string;
  readonly messages: readonly HistoryEntry[];
  readonly tools: Ai.ToolSet;
  readonly mayCallTools: boolean;
  /** Nobody sees the text before it is whole, so the provider need not stream. */
  readonly isWhole: boolean;
  readonly mask: Mask;
  readonly relay?: Relay;
  onStep(): void;
}

export interface ModelReply {
  readonly finishReason: string;
  /** What its steps add to the history. */
  readonly entries: HistoryEntry[];
}

type Instructions = string | Ai.SystemModelMessage | Ai.SystemModelMessage[];
type StepSettings = NonNullable<Ai.PrepareStepResult> & {instructions?: Instructions};
type StreamPart = Ai.TextStreamPart<Ai.ToolSet> | Ai.UIMessageChunk;
type StepContext = Parameters<Ai.PrepareStepFunction>[0];
type LanguageModel = Parameters<typeof Ai.wrapLanguageModel>[0]['model'];

/** The caller's settings that are not simply passed on. */
interface Settings {
  system?: Instructions;
  instructions?: Instructions;
  toolChoice?: StepSettings['toolChoice'];
  stopWhen?: Ai.StopCondition<Ai.ToolSet>;
  onError?: Ai.StreamTextOnErrorCallback;
  prepareStep?(context: StepContext): StepSettings | undefined | Promise<StepSettings | undefined>;
}

const DEFAULT_TIMEOUT = 2 * MINUTE;
const MOST_STEPS = 10;

export async function loadAi(): Promise<typeof Ai> {
  try {
    return await import('ai');
  } catch (error) {
    throw new Error(
      'Calling a model needs the package "ai", version 6 or 7, which could not be loaded: run "npm install ai".',
      {cause: error},
    );
  }
}

/** Wherever the caller gives instructions, they are added to ours and never replace them. */
function systemMessage(
  given: Instructions | undefined,
  {system, rules, mask}: ModelRequest,
): Ai.SystemModelMessage {
  const messages = [given ?? []].flat();
  const texts = messages.map((each) => (typeof each === 'string' ? each : each.content));
  const {providerOptions} = messages.findLast((each) => typeof each !== 'string') ?? {};
  const own = mask.text(paragraphs([system, ...texts]).replace(rules, ''));
  return {role: 'system', content: paragraphs([own, rules]), providerOptions};
}

/** A model that has only one way of answering is asked in that way. */
function asksForWhole(model: Model, isWhole: boolean): boolean {
  if (typeof model === 'string') return isWhole;
  return !('doStream' in model) || (isWhole && 'doGenerate' in model);
}

function withMiddleware(ai: typeof Ai, model: LanguageModel, isWhole: boolean): LanguageModel {
  const middleware = [ai.extractReasoningMiddleware({tagName: 'think'})];
  if (isWhole) middleware.push(ai.simulateStreamingMiddleware());
  return ai.wrapLanguageModel({model, middleware});
}

function toolChoiceAt(
  stepNumber: number,
  settings: Settings,
  own: StepSettings,
): StepSettings['toolChoice'] {
  if (settings.stopWhen) return own.toolChoice;
  // The last step must answer, and a tool that the settings force is forced only once.
  if (stepNumber === MOST_STEPS - 1) return 'none';
  const isForcedAgain = stepNumber > 0 && settings.toolChoice !== undefined;
  return own.toolChoice ?? (isForcedAgain ? 'auto' : undefined);
}

async function prepareStep(
  ai: typeof Ai,
  context: StepContext,
  settings: Settings,
  request: ModelRequest,
): Promise<StepSettings> {
  const {instructions, system, ...own} = (await settings.prepareStep?.(context)) ?? {};
  const given = instructions ?? system;
  const messages = (own.messages ?? context.messages) as HistoryEntry[];
  // Here `ai` has turned a name into a model. One that the caller names for a step stays a name.
  const model = own.model ?? context.model;
  return {
    ...own,
    ...(given !== undefined && {system: systemMessage(given, request)}),
    model:
      typeof model === 'string'
        ? model
        : withMiddleware(ai, model as LanguageModel, request.isWhole),
    messages: maskHistory(messages, request.mask) as Ai.ModelMessage[],
    toolChoice: request.mayCallTools ? toolChoiceAt(context.stepNumber, settings, own) : 'none',
  };
}

function asError(cause: unknown): Error {
  if (cause instanceof Error) return cause;
  const said = typeof cause === 'object' ? JSON.stringify(cause) : causeOf(cause);
  return new Error(`The model failed: ${said}`, {cause});
}

/** `streamText` throws nothing: it tells of a failure in its stream, and adds it to `failures`. */
async function readSteps(
  result: ReturnType<typeof Ai.streamText>,
  request: ModelRequest,
  {model, signal, failures}: {model: Model; signal: AbortSignal; failures: readonly unknown[]},
): Promise<string> {
  let finishReason = 'error';
  const {onText, relay} = request;
  let isAfterText = false;
  let stepText = new BareThoughts(model, request);
  const write = (part: StreamPart): void => {
    if (part.type === 'error') {
      throw asError('error' in part ? part.error : (failures[0] ?? part.errorText));
    }
    if (part.type === 'finish-step' || part.type === 'reasoning-delta') stepText.release();
    relay?.pass(part as Ai.UIMessageChunk);
    if (part.type === 'finish') finishReason = part.finishReason ?? 'other';
    if (part.type === 'start-step') {
      if (isAfterText) onText('\n\n');
      isAfterText = false;
      stepText = new BareThoughts(model, request);
    }
    if (part.type !== 'text-delta') return;
    isAfterText = true;
    stepText.push('text' in part ? part.text : part.delta);
  };
  const stream: ReadableStream<StreamPart> = relay?.open(result) ?? result.fullStream;
  // A cancel would wait for a provider that ignores the signal.
  await stream.pipeTo(new WritableStream({write}), {signal, preventCancel: true});
  signal.throwIfAborted();
  if (finishReason === 'error') throw new Error("The model's answer ended in an error.");
  return finishReason;
}

async function entriesOf(result: ReturnType<typeof Ai.streamText>): Promise<HistoryEntry[]> {
  // In version 7, `response` has only the last step's messages.
  const {responseMessages} = result as {responseMessages?: PromiseLike<unknown>};
  return ((await responseMessages) ?? (await result.response).messages) as HistoryEntry[];
}

/** Calls the model, and again after each step with tools. Rejects if it fails, is late or is stopped. */
export async function callModel(options: ModelOptions, request: ModelRequest): Promise<ModelReply> {
  const {model, timeout = DEFAULT_TIMEOUT} = options;
  const ai = await loadAi();
  options.signal?.throwIfAborted();
  const settings: Settings = options.settings ?? {};
  const {instructions, system, ...passedOn} = settings;
  const failures: unknown[] = [];
  const stopper = new AbortController();
  const signal = AbortSignal.any([stopper.signal, ...(options.signal ? [options.signal] : [])]);
  const timer = setTimeout(() => {
    stopper.abort(new DOMException(`The model did not answer in ${timeout} ms.`, 'TimeoutError'));
  }, timeout);
  try {
    const result = ai.streamText({
      ...passedOn,
      onError(event) {
        failures.push(event.error);
        return settings.onError?.(event);
      },
      model: model as Ai.LanguageModel,
      system: systemMessage(instructions ?? system, request),
      messages: request.messages as Ai.ModelMessage[],
      tools: request.tools,
      toolChoice: request.mayCallTools ? settings.toolChoice : 'none',
      stopWhen: request.mayCallTools
        ? (settings.stopWhen ?? ai.stepCountIs(MOST_STEPS))
        : ai.stepCountIs(1),
      abortSignal: signal,
      prepareStep(context) {
        timer.refresh();
        request.onStep();
        const isWhole = asksForWhole(model, request.isWhole);
        return prepareStep(ai, context, settings, {...request, isWhole});
      },
    });
    const finishReason = await readSteps(result, request, {model, signal, failures});
    return {finishReason, entries: await entriesOf(result)};
  } catch (error) {
    stopper.abort();
    // Some servers ignore the tool choice. Nothing has run, so that is only a try that failed.
    const isStrayCall = error instanceof Error && error.name === 'AI_ToolChoiceViolationError';
    if (isStrayCall && !request.mayCallTools) return {finishReason: 'tool-calls', entries: []};
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
