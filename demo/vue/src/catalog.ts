import {basicCatalog, defineCatalog, registerCatalog} from 'a2ui-surface';
import {fromVue} from 'a2ui-surface/vue';
import schema from '../../review/catalog.json';
import AccountPanel from './AccountPanel.vue';
import PageLink from './PageLink.vue';
import StarRating from './StarRating.vue';

registerCatalog(
  defineCatalog({
    schema,
    extends: basicCatalog,
    elements: {
      Rating: fromVue(StarRating),
      Panel: fromVue(AccountPanel),
      PageLink: fromVue(PageLink),
    },
  }),
);
