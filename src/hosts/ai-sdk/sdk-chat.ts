// A chat of the AI SDK, as far as it is used. It is declared here so that a page does not need `ai`.

export interface SdkPart {
  readonly type: string;
}

export interface SdkMessage {
  readonly id: string;
  readonly role: string;
  readonly parts: readonly SdkPart[];
}

/** What `useChat` returns, or a `Chat`. */
export interface SdkChat {
  readonly messages: readonly SdkMessage[];
  readonly status: 'submitted' | 'streaming' | 'ready' | 'error';
  readonly error?: Error | undefined;
  sendMessage(message: never, options: {body: object}): Promise<void>;
  regenerate(options: {messageId: string; body: object}): Promise<void>;
}

/** @internal */
export function isBusy({status}: SdkChat): boolean {
  return status === 'submitted' || status === 'streaming';
}
