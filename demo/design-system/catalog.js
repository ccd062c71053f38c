import '@awesome.me/webawesome/dist/components/button/button.js';
import '@awesome.me/webawesome/dist/components/card/card.js';
import '@awesome.me/webawesome/dist/components/checkbox/checkbox.js';
import '@awesome.me/webawesome/dist/components/input/input.js';
import '@awesome.me/webawesome/dist/components/select/select.js';
import {basicCatalog, defineCatalog} from 'a2ui-surface';

const BUTTONS = {
  default: {variant: 'neutral', appearance: 'outlined'},
  primary: {variant: 'brand', appearance: 'accent'},
  borderless: {variant: 'brand', appearance: 'plain'},
};
const INPUT_TYPES = {number: 'number', obscured: 'password'};
const validationMessages = (messages) => ({hint: messages.join(' ')});

export const webAwesomeCatalog = defineCatalog({
  extends: basicCatalog,
  elements: {
    Card: 'wa-card',
    Button: {
      element: 'wa-button',
      props: {variant: (variant = 'default') => BUTTONS[variant], busy: 'loading'},
      actions: {click: 'action'},
    },
    TextField: {
      element: 'wa-input',
      props: {variant: (variant) => ({type: INPUT_TYPES[variant] ?? 'text'}), validationMessages},
      inputs: {input: {value: 'value'}},
      parts: ['hint'],
    },
    CheckBox: {
      element: 'wa-checkbox',
      props: {value: 'checked', validationMessages},
      text: {label: ''},
      inputs: {change: {value: 'checked'}},
      parts: ['hint'],
    },
    ChoicePicker: {
      element: 'wa-select',
      props: {
        variant: (variant) => ({multiple: variant === 'multipleSelection'}),
        validationMessages,
      },
      childElements: {
        options: (options) =>
          options.map(({label, value}) => ({element: 'wa-option', text: label, props: {value}})),
      },
      inputs: {change: {value: (select) => [select.value ?? []].flat()}},
      parts: ['hint'],
    },
  },
});
