import {basicCatalog, defineCatalog, registerCatalog} from 'a2ui-surface';
import {fromAngular} from 'a2ui-surface/angular';
import schema from '../../review/catalog.json';
import {PageLink, Panel} from './components';
import {Rating} from './rating';

registerCatalog(
  defineCatalog({
    schema,
    extends: basicCatalog,
    elements: {
      Rating: fromAngular(Rating),
      Panel: fromAngular(Panel),
      PageLink: fromAngular(PageLink),
    },
  }),
);
