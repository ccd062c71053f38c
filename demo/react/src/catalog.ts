import {basicCatalog, defineCatalog, registerCatalog} from 'a2ui-surface';
import {fromReact} from 'a2ui-surface/react';
import {PageLink, Panel} from './components';
import {Rating} from './rating';
import {schema} from './schema';

registerCatalog(
  defineCatalog({
    schema,
    extends: basicCatalog,
    elements: {Rating: fromReact(Rating), Panel: fromReact(Panel), PageLink: fromReact(PageLink)},
  }),
);
