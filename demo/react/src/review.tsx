import type {A2uiAction} from 'a2ui-surface';
import {A2uiSurface} from 'a2ui-surface/react';
import {type ReactNode, useState} from 'react';
import form from '../../review/form.json';
import './catalog';

export function Review(): ReactNode {
  const [messages, setMessages] = useState<readonly object[]>(form);

  function answer({surfaceId, context}: A2uiAction): void {
    const value = `Thank you for ${context.stars} stars: ${context.comment}`;
    setMessages((earlier) => [...earlier, {updateDataModel: {surfaceId, path: '/reply', value}}]);
  }

  return <A2uiSurface messages={messages} onAction={(event) => answer(event.detail)} />;
}
