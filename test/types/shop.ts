import {basicCatalog, defineCatalog} from 'a2ui-surface';
import {action, bound, checks, child, children, declareCatalog, list} from 'a2ui-surface/declare';
import {z} from 'zod';

export const schema = declareCatalog({
  catalogId: 'https://shop.example/catalog/v1',
  components: {
    Rating: {
      description: 'Stars.',
      props: {
        label: bound(z.string()),
        value: bound(z.number()),
        max: z.number().int().default(5),
        checks: checks(),
      },
    },
    Panel: {props: {title: bound(z.string()), children: children(), footer: child().optional()}},
    PageLink: {
      props: {text: bound(z.string()), to: z.enum(['/', '/orders']), action: action().optional()},
    },
    Frame: {props: {child: child()}},
    Folders: {
      props: {tabs: list({title: bound(z.string()), child: child(), onClose: action().optional()})},
    },
    Menu: {
      props: z.object({
        items: z.array(
          z.object({
            label: bound(z.string()),
            size: z.number().default(1),
            child: child().optional(),
          }),
        ),
        open: bound(z.boolean()).default(false),
        hint: bound(z.string().optional()),
      }),
    },
    Rule: {},
  },
});

export const shop = defineCatalog({schema, extends: basicCatalog});
