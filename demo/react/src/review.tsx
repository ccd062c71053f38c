import type {A2uiAction} from 'a2ui-surface';
import 'a2ui-surface/react';
import {type ReactNode, useState} from 'react';
import form from './form.json';

export function Review(): ReactNode {
  const [messages, setMessages] = useState<readonly object[]>(form);

  function answer({surfaceId, context}: A2uiAction): void {
    const value = `Thank you for ${context.stars} stars: ${context.comment}`;
    setMessages((earlier) => [...earlier, {updateDataModel: {surfaceId, path: '/reply', value}}]);
  }

  return <a2ui-surface messages={messages} ona2ui-action={(event) => answer(event.detail)} />;
}
