import {useChat} from '@ai-sdk/react';
import {partRef} from 'a2ui-surface/ai-sdk';
import 'a2ui-surface/react';
import {type ReactNode, useEffect} from 'react';
import {Composer} from './composer';

// An app would have these from its database.
const stored = JSON.parse(sessionStorage.getItem('messages') ?? '[]');

export function Chat(): ReactNode {
  const chat = useChat({messages: stored});
  useEffect(
    () => sessionStorage.setItem('messages', JSON.stringify(chat.messages)),
    [chat.messages],
  );

  return (
    <>
      {chat.messages.map((message) => (
        <article key={message.id} className={message.role}>
          {message.parts.map((part, index) => {
            switch (part.type) {
              case 'text':
                return <p key={index}>{part.text}</p>;
              case 'data-a2ui':
                return <a2ui-part key={index} ref={partRef(chat, part)} />;
            }
          })}
        </article>
      ))}
      <Composer chat={chat} />
    </>
  );
}
