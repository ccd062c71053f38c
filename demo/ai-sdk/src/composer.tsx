import type {UseChatHelpers} from '@ai-sdk/react';
import type {UIMessage} from 'ai';
import type {ReactNode} from 'react';

export function Composer({chat}: {chat: UseChatHelpers<UIMessage>}): ReactNode {
  const isBusy = chat.status === 'submitted' || chat.status === 'streaming';
  const send = (form: FormData): void => {
    // React would hold the form as pending until a promise that this returned had settled.
    chat.sendMessage({text: String(form.get('text'))});
  };

  return (
    <form action={send}>
      {chat.error && <p role="alert">{chat.error.message}</p>}
      <input name="text" aria-label="Message" placeholder="Ask for a table" required />
      <button disabled={isBusy}>Send</button>
      <button type="button" disabled={!isBusy} onClick={() => chat.stop()}>
        Stop
      </button>
      <button
        type="button"
        disabled={isBusy || !chat.messages.length}
        onClick={() => chat.regenerate()}
      >
        Regenerate
      </button>
    </form>
  );
}
