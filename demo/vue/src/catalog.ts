import {basicCatalog, defineCatalog, registerCatalog} from 'a2ui-surface';
import {defineCustomElement} from 'vue';
import schema from '../../review/catalog.json';
import StarRating from './StarRating.ce.vue';

registerCatalog(
  defineCatalog({
    schema,
    extends: basicCatalog,
    elements: {
      Rating: {
        element: defineCustomElement(StarRating),
        inputs: {rate: {value: (_: HTMLElement, event: CustomEvent<[number]>) => event.detail[0]}},
      },
    },
  }),
);
