/**
 * A language model of the `ai` package, or a name that it knows. It is declared here so that our
 * types do not need that package.
 */
export type Model =
  | string
  | {readonly specificationVersion: string; readonly provider: string; readonly modelId: string};

/** A piece of a message of `ai`: text, reasoning, a tool call or a tool's result. */
export interface HistoryPart {
  type: string;
  [key: string]: unknown;
}

/** One message of a conversation with a model, as `ai` has it. Only a step with tools has parts. */
export interface HistoryEntry {
  role: 'user' | 'assistant' | 'tool';
  content: string | HistoryPart[];
}

export interface ModelOptions {
  model: Model;
  /** More options for the `streamText` of `ai`, such as `temperature` or `stopWhen`. */
  settings?: Record<string, unknown>;
  /** Milliseconds for one call, with the tools that it calls. By default, two minutes. */
  timeout?: number;
  signal?: AbortSignal;
}
