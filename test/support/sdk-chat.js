// A chat of the AI SDK with no framework. It runs in Node and in a page.
import {AbstractChat} from 'ai';

/** The state that the SDK leaves to a framework. `onChange` is called after each change. */
function plainState(messages, onChange) {
  const state = {
    status: 'ready',
    error: undefined,
    messages,
    snapshot: (value) => structuredClone(value),
    pushMessage(message) {
      this.messages = [...this.messages, message];
    },
    popMessage() {
      this.messages = this.messages.slice(0, -1);
    },
    replaceMessage(index, message) {
      this.messages = this.messages.with(index, structuredClone(message));
    },
  };
  return new Proxy(state, {
    set(target, key, value) {
      target[key] = value;
      onChange();
      return true;
    },
  });
}

export class PlainChat extends AbstractChat {
  constructor({messages = [], onChange = () => {}, ...options} = {}) {
    super({...options, state: plainState(messages, onChange)});
  }
}
