import {A2uiText} from '../../../components/basic/text/text.js';
import {defineElement} from '../surface/define.js';
import {A2uiChat} from './chat.js';

declare global {
  interface HTMLElementTagNameMap {
    'a2ui-chat': A2uiChat;
  }
  interface GlobalEventHandlersEventMap {
    'a2ui-turn-end': Event;
  }
}

export function defineChat(): void {
  defineElement(A2uiText.tag, A2uiText);
  defineElement('a2ui-chat', A2uiChat);
}
