// The server imports this file too.
import {bound, checks, children, declareCatalog} from 'a2ui-surface/declare';
import {z} from 'zod';

export const schema = declareCatalog({
  catalogId: 'https://shop.example/catalogs/review/v1',
  components: {
    Rating: {
      description: 'One to five stars.',
      props: {label: bound(z.string()), value: bound(z.number()), checks: checks()},
    },
    Panel: {
      description: 'A titled box, which names the person who is signed in.',
      props: {title: bound(z.string()), children: children()},
    },
    PageLink: {
      description: 'A link to a page of the shop.',
      props: {text: bound(z.string()), to: z.enum(['/', '/orders'])},
    },
  },
});
