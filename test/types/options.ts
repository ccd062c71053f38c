import {basicCatalog, defineCatalog, defineCompiledCatalog} from 'a2ui-surface';
import {extendedCatalog} from 'a2ui-surface/extended';
import compiled from './catalog.compiled.js';
import json from './catalog.json' with {type: 'json'};
import {same} from './same.js';
import {schema} from './shop.js';

declare class Stars extends HTMLElement {
  count: number;
}
const element = 'x-y';

// Names of components.
defineCatalog({schema, extends: basicCatalog, elements: {Rating: Stars, Card: element}});
// @ts-expect-error No such component.
defineCatalog({extends: extendedCatalog, elements: {Selekt: element}});
// @ts-expect-error No such component, beside one that there is.
defineCatalog({schema, elements: {Rating: Stars, Ratnig: Stars}});
// @ts-expect-error It extends nothing.
defineCatalog({schema, elements: {Card: element}});
// @ts-expect-error No such component in the JSON.
defineCatalog({schema: json, elements: {Guage: element}});
// @ts-expect-error No such component in the compiled document.
defineCompiledCatalog({schema: compiled, elements: {Guage: element}});
// @ts-expect-error It is not compiled.
defineCompiledCatalog({schema});
// @ts-expect-error No such component in the document that is written in place.
defineCatalog({schema: {catalogId: 'a', components: {}}, extends: basicCatalog, only: ['Txet']});
// @ts-expect-error One of the two is none.
defineCatalog({extends: basicCatalog, only: ['Text', 'Txet']});
const notices = defineCatalog({extends: basicCatalog, only: ['Text']});
// @ts-expect-error It was left out of the base.
defineCatalog({extends: notices, elements: {Card: element}});
// @ts-expect-error A number is no element.
defineCatalog({schema, elements: {Rating: 1}});

// Traits.
defineCatalog({
  schema,
  traits: {Rating: {edits: [], max: 'max', role: 'input'}, Panel: {edits: ['title']}},
});
defineCatalog({schema: json, traits: {Gauge: {edits: ['anything']}}});
// @ts-expect-error No such component.
defineCatalog({schema, traits: {Ratnig: {edits: []}}});
// @ts-expect-error No such prop.
defineCatalog({schema, traits: {Rating: {edits: ['value', 'valeu']}}});
// @ts-expect-error No such prop.
defineCatalog({schema, traits: {Rating: {max: 'most'}}});
// @ts-expect-error No such trait.
defineCatalog({schema, traits: {Rating: {edit: []}}});

// Mappings.
defineCatalog({
  schema,
  extends: extendedCatalog,
  elements: {
    Rating: {
      element: Stars,
      props: {
        value(value) {
          same<typeof value, number | undefined>(true);
          return {count: value};
        },
        invalid: (invalid) => ({tone: invalid ? 'bad' : ''}),
        max: 'most',
      },
      text: {label: '', validationMessages: 'hint'},
      inputs: {rate: {value: (stars, event) => stars.count + Number(event.detail)}},
    },
    TextField: {element: 'input', inputs: {input: {value: (input) => input.value}}},
    CheckBox: {element, inputs: {change: {value: (box) => box.hasAttribute('checked')}}},
    ChoicePicker: {
      element,
      childElements: {value: (values) => values.map((text) => ({element, text}))},
    },
    Folders: {
      element,
      childElements: {tabs: (tabs) => tabs.map(({title}) => ({element, text: title}))},
      slots: {'tabs/0/child': 'first'},
      actions: {close: 'tabs/0/onClose'},
    },
    Panel: {element, slots: {footer: 'end'}, pageStyles: true, parts: ['base']},
    Button: {element, props: {busy: 'loading'}, actions: {click: 'action'}},
  },
});
// @ts-expect-error No such prop.
defineCatalog({schema, elements: {Rating: {element, props: {valeu: 'count'}}}});
// @ts-expect-error No such prop.
defineCatalog({schema, elements: {Rating: {element, text: {title: ''}}}});
// @ts-expect-error No such prop.
defineCatalog({schema, elements: {Rating: {element, childElements: {options: () => []}}}});
// @ts-expect-error No such prop.
defineCatalog({schema, elements: {Rating: {element, inputs: {rate: {valeu: 'count'}}}}});
// @ts-expect-error No such prop.
defineCatalog({schema, elements: {Panel: {element, slots: {foot: 'end'}}}});
// @ts-expect-error That prop holds no action.
defineCatalog({schema, elements: {PageLink: {element, actions: {click: 'to'}}}});
// @ts-expect-error No such key of a mapping.
defineCatalog({schema, elements: {Rating: {element, prop: {}}}});
// @ts-expect-error The value is no text.
defineCatalog({schema, elements: {Rating: {element, props: {value: (text: string) => ({text})}}}});
defineCatalog({
  schema,
  // @ts-expect-error The element has no such property.
  elements: {Rating: {element: Stars, inputs: {rate: {value: (e) => e.cont}}}},
});
