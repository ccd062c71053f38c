import type {Tool, ToolExecutionOptions, ToolSet} from 'ai';
import {equal, getOwn, type Json, type JsonObject, setOwn} from '../../util/json.js';
import type {Mask} from '../secrets/mask.js';
import {describeData} from './data-view.js';
import {toolsCalledIn} from './history.js';
import type {GenerateOptions} from './options.js';

/** A call of a tool. This is a stored format. */
export interface ToolCall {
  tool: string;
  input: Json;
  /** It is missing until the call has ended. */
  output?: Json;
  /** What the tool's own `toModelOutput` shows a model of that. */
  view?: JsonObject;
}

/** Keeps tool calls from one try at a message to the next, so that none is made twice. */
export interface ToolMemory {
  readonly earlier: readonly ToolCall[];
  /** Gets the calls so far. A tool does not run until this has resolved. */
  save(calls: readonly ToolCall[]): Promise<void>;
}

interface Entry {
  readonly call: ToolCall;
  readonly id: string;
  /** It was made in an earlier try. */
  readonly isReplay: boolean;
  /** Where its result is bound, once the model has been told. */
  name?: string;
}

const INTERRUPTED =
  'This call was interrupted earlier. It may or may not have gone through, and is not repeated. Tell the person so.';

/** A path in the notation has only letters, digits and `_`. */
export function bindableName(name: string): string {
  return name.replace(/\W/g, '_');
}

/** The first of `tool`, `tool_2` and so on that is usable. */
export function nameOfResult(tool: string, isUsable: (name: string) => boolean): string {
  const base = bindableName(tool);
  let name = base;
  for (let count = 2; !isUsable(name); count++) name = `${base}_${count}`;
  return name;
}

/** As JSON would carry it, with a `bigint` as its digits. */
export function toJson(value: unknown): Json {
  const text = JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item));
  return JSON.parse(text ?? 'null');
}

/** A tool may give a series of results, of which the last counts. */
async function lastResult(given: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(given))) return given;
  let last: unknown;
  for await (const each of given as AsyncIterable<unknown>) last = each;
  return last;
}

/** It never fails, since the call must be noted whatever becomes of its result. */
async function ownViewOf(
  tool: Tool,
  result: {toolCallId: string; input: unknown; output: unknown},
): Promise<JsonObject | undefined> {
  try {
    const view = await tool.toModelOutput?.(result);
    return view && (toJson(view) as JsonObject);
  } catch {
    return {type: 'text', value: 'This call went through.'};
  }
}

/** Runs the tools of one answer, and keeps what the model can bind. */
export class ToolLog {
  /** The caller's data and the tools' results. It grows as tools are called. */
  readonly data: JsonObject;
  /** A tool has been started, whatever came of it. */
  hasRun = false;
  readonly #given: JsonObject;
  readonly #tools: [string, Tool][];
  readonly #calledBefore: string[];
  readonly #canBind: boolean;
  readonly #mask: Mask;
  readonly #memory: ToolMemory | undefined;
  readonly #entries = new Set<Entry>();

  constructor(options: GenerateOptions, mask: Mask, memory?: ToolMemory) {
    const {tools, settings, data = {}, toolResults, catalog, history = []} = options;
    const given = Object.entries(data).map(([name, value]) => [bindableName(name), toJson(value)]);
    this.#given = Object.fromEntries(given);
    this.data = {...toolResults, ...this.#given};
    this.#tools = Object.entries({...(settings?.tools as ToolSet), ...(tools as ToolSet)});
    this.#calledBefore = [...toolsCalledIn(history)].map(bindableName);
    this.#canBind = Boolean(catalog);
    this.#mask = mask;
    this.#memory = memory;
  }

  get results(): JsonObject {
    const entries = Object.entries(this.data).filter(([name]) => !Object.hasOwn(this.#given, name));
    return this.#mask.json(Object.fromEntries(entries)) as JsonObject;
  }

  /** The names at which the history has a result that is no longer here. */
  get lostNames(): string[] {
    return this.#calledBefore.filter((name) => !Object.hasOwn(this.data, name));
  }

  /** The caller's data, in words for the model. */
  describeGiven(): string[] {
    return Object.keys(this.#given).map((name) => this.#describe(name));
  }

  /** The tools, for a call in which they may run. */
  running(): ToolSet {
    return Object.fromEntries(this.#tools.map(([name, tool]) => [name, this.#watch(name, tool)]));
  }

  /** The tools with nothing that could run. A provider's cache, and its history, need them listed. */
  declared(): ToolSet {
    const idle = {
      execute: undefined,
      needsApproval: undefined,
      onInputStart: undefined,
      onInputDelta: undefined,
      onInputAvailable: undefined,
    };
    const tools = this.#tools.map(([name, tool]) => [name, {...tool, ...idle}]);
    return Object.fromEntries(tools);
  }

  #watch(name: string, tool: Tool): Tool {
    // A provider expects the results of its own tools in its own form.
    if (!tool.execute || tool.type === 'provider') return tool;
    const toModelOutput: Tool['toModelOutput'] = (result) => {
      const boundAt = this.#nameOf(result.toolCallId);
      return tool.toModelOutput?.(result) ?? {type: 'text', value: this.#describe(boundAt)};
    };
    return {
      ...tool,
      execute: (input, context) => this.#run(name, tool, input, context),
      ...(this.#canBind && {toModelOutput}),
    } as Tool;
  }

  async #run(
    name: string,
    tool: Tool,
    input: unknown,
    context: ToolExecutionOptions,
  ): Promise<unknown> {
    const call: ToolCall = {tool: name, input: toJson(input)};
    const earlier = this.#memory?.earlier.find(
      (each) => each.tool === name && equal(each.input, call.input),
    );
    if (earlier && earlier.output === undefined) throw new Error(INTERRUPTED);
    const entry = {call, id: context.toolCallId, isReplay: earlier !== undefined};
    this.#forgetEarlierTurns(name);
    this.#entries.add(entry);
    this.hasRun = true;
    let output: unknown = earlier?.output;
    try {
      if (!earlier) {
        await this.#save();
        output = await lastResult(tool.execute?.(input, context));
      }
    } catch (error) {
      // Nobody knows how far a call got that was stopped.
      if (!context.abortSignal?.aborted) this.#entries.delete(entry);
      await this.#save();
      throw error;
    }
    if (this.#memory) call.view = await ownViewOf(tool, {toolCallId: entry.id, input, output});
    call.output = toJson(output);
    await this.#save();
    return output;
  }

  async #save(): Promise<void> {
    const made = [...this.#entries].filter(({isReplay}) => !isReplay);
    await this.#memory?.save(made.map(({call}) => call));
  }

  /** If the new call failed, an old result would pass for its result. */
  #forgetEarlierTurns(tool: string): void {
    const ofTool = new RegExp(`^${bindableName(tool)}(_\\d+)?$`);
    const present = new Set([...this.#entries].map(({name}) => name));
    for (const name of Object.keys(this.data)) {
      const isEarlier = !present.has(name) && !Object.hasOwn(this.#given, name);
      if (isEarlier && ofTool.test(name)) delete this.data[name];
    }
  }

  /** Results are named when their step has ended, in the order of the calls. */
  #nameOf(callId: string): string {
    const ended = [...this.#entries].filter(({call}) => call.output !== undefined);
    for (const entry of ended) entry.name ??= this.#bind(entry.call);
    return ended.findLast(({id}) => id === callId)?.name ?? '';
  }

  #bind({tool, output = null}: ToolCall): string {
    const name = nameOfResult(tool, (each) => !Object.hasOwn(this.data, each));
    setOwn(this.data, name, output);
    return name;
  }

  #describe(name: string): string {
    return describeData(name, this.#mask.json(getOwn(this.data, name) ?? null));
  }
}
