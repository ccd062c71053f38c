import type {basicCatalog, ComponentElement, ComponentState, Json, PropsOf} from 'a2ui-surface';
import {bound, declareCatalog, object} from 'a2ui-surface/declare';
import type {extendedCatalog} from 'a2ui-surface/extended';
import {z} from 'zod';
import type {StateProps} from '../../src/catalog/types/element-props.js';
import type {Args, Props} from './catalog.compiled.js';
import {same} from './same.js';
import type {schema, shop} from './shop.js';

// Declared components.
type Shop = PropsOf<typeof shop>;
same<Shop['Rating'], {label: string; value: number | undefined; max: number}>(true);
same<keyof Shop['Rating'], 'label' | 'value' | 'max'>(true);
same<keyof Shop['Panel'], 'title'>(true);
same<keyof Shop['PageLink'], 'text' | 'to'>(true);
same<Shop['PageLink']['to'], '/' | '/orders'>(true);
same<Shop['Folders'], {tabs: {title: string}[]}>(true);
same<keyof Shop['Folders']['tabs'][0], 'title'>(true);
same<Shop['Menu'], {items: {label: string; size?: number}[]; open: boolean; hint?: string}>(true);
same<keyof Shop['Rule'], never>(true);
same<Shop['Text']['text'], string>(true);
same<PropsOf<typeof schema>['Rating'], Shop['Rating']>(true);

const Tree = z.object({
  name: z.string(),
  get branches() {
    return z.array(Tree).optional();
  },
});
export const values = declareCatalog({
  catalogId: 'values',
  components: {
    All: {
      props: {
        tone: bound(z.enum(['calm', 'loud'])),
        tags: bound(z.array(z.string())),
        rows: bound(z.array(z.object({path: z.string(), size: z.number()}))),
        words: z.record(z.string(), z.string()),
        pair: z.tuple([z.string(), z.number()]),
        size: bound(z.number().default(1)),
        place: object({city: bound(z.string())}).optional(),
        anything: bound(z.unknown()),
        json: z.json(),
        tree: Tree,
      },
    },
  },
});
type All = PropsOf<typeof values>['All'];
same<All['tone'], 'calm' | 'loud' | ''>(true);
same<All['tags'], string[]>(true);
same<All['rows'], {path: string; size: number}[] | undefined>(true);
same<All['words'], Record<string, string>>(true);
same<All['pair'], [string, number]>(true);
same<All['size'], number | undefined>(true);
same<All['place'], {city: string} | undefined>(true);
same<All['anything'], unknown>(true);
same<All['json'], Json | undefined>(true);
same<NonNullable<All['tree']['branches']>[0]['name'], string>(true);

// Compiled components, with those that they inherit.
same<
  Props['Gauge'],
  {value: number | undefined; max: number; tone?: 'calm' | 'loud' | ''; marks?: {at: number}[]}
>(true);
same<keyof Props['Gauge'], 'value' | 'max' | 'tone' | 'marks'>(true);
same<Props['CheckBox'], {label: string; value: boolean}>(true);
same<Props['Card'], {heading: string}>(true);
same<Args['shout'], {text: string}>(true);

// Built-in components.
same<PropsOf<typeof basicCatalog>['Slider']['value'], number | undefined>(true);
same<PropsOf<typeof basicCatalog>['Button'], {variant: 'default' | 'primary' | 'borderless'}>(true);
same<PropsOf<typeof extendedCatalog>['Select']['multiple'], boolean>(true);

// The state that a catalog knows is that of the element contract.
type ContractState = ComponentState & Pick<ComponentElement, 'waitingHosts'>;
same<keyof StateProps, keyof ContractState>(true);
export const state: Required<ContractState> = {} as Required<StateProps>;
