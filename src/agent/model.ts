/**
 * A language model of the `ai` package, or a name that it knows. It is declared here so that our
 * types do not need that package.
 */
export type Model =
  | string
  | {readonly specificationVersion: string; readonly provider: string; readonly modelId: string};

/** What one side said in a conversation with a model. */
export interface HistoryEntry {
  role: 'user' | 'assistant';
  content: string;
}

export interface ModelOptions {
  model: Model;
  /** More options for the `generateText` of `ai`, such as `temperature` or `providerOptions`. */
  settings?: Record<string, unknown>;
  /** Milliseconds for one call. By default, two minutes. */
  timeout?: number;
  signal?: AbortSignal;
}

const DEFAULT_TIMEOUT = 120_000;

async function loadAi(): Promise<typeof import('ai')> {
  try {
    return await import('ai');
  } catch (error) {
    throw new Error(
      'Calling a model needs the package "ai", which could not be loaded: run "npm install ai@6".',
      {cause: error},
    );
  }
}

/** @internal */
export async function askModel(
  {model, settings, timeout = DEFAULT_TIMEOUT, signal}: ModelOptions,
  system: string,
  messages: HistoryEntry[],
): Promise<string> {
  const {generateText} = await loadAi();
  signal?.throwIfAborted();
  const {text} = await generateText({
    ...settings,
    model: model as import('ai').LanguageModel,
    system,
    messages,
    timeout,
    abortSignal: signal,
  });
  return text;
}
