import {basicCatalog, defineCatalog, registerCatalog} from 'a2ui-surface';
import schema from '../../review/catalog.json';

registerCatalog(
  defineCatalog({
    schema,
    extends: basicCatalog,
    elements: {
      Rating: {
        element: 'shop-rating',
        inputs: {rate: {value: (_: HTMLElement, event: CustomEvent<number>) => event.detail}},
      },
    },
  }),
);
