import {basicCatalog, defineCatalog} from 'a2ui-surface';
import type {AdaptedComponent} from 'a2ui-surface/declare';
import compiled from './catalog.compiled.js';
import json from './catalog.json' with {type: 'json'};
import {schema} from './shop.js';

declare function taking<Props>(): AdaptedComponent<Props>;
type Drawn = {drawn: true};

defineCatalog({
  schema,
  extends: basicCatalog,
  elements: {
    Rating: taking<{
      label: string;
      value?: number;
      max: number;
      invalid?: boolean;
      validationMessages?: string[];
    }>(),
    Panel: taking<{title: string; children: Drawn; footer: Drawn}>(),
    PageLink: taking<{text: string; to: string; busy?: boolean; sent?: boolean; extra?: Date}>(),
    Frame: taking<{children: Drawn}>(),
    Rule: taking<{className?: string}>(),
    Menu: taking<object>(),
    Button: taking<{variant: string; children?: Drawn; disabled?: boolean}>(),
  },
});
defineCatalog({
  schema: compiled,
  elements: {Gauge: taking<{value: number | undefined; max: number}>()},
});
defineCatalog({schema: json, elements: {Gauge: taking<{anything: Date}>()}});

// As an adapter is used, and with a mapping that renames.
declare function adapt<Props>(
  draw: (props: Props) => Drawn,
): AdaptedComponent<Omit<Props, 'onChange'>>;
declare function Stars(props: {stars: number; onChange(): void}): Drawn;
declare function Label(props: {label: string; onChange(): void}): Drawn;
defineCatalog({schema, elements: {Rating: adapt(Label)}});
defineCatalog({
  schema,
  elements: {Rating: {...adapt(Stars), props: {value: (value) => ({stars: value ?? 0})}}},
});
// @ts-expect-error Nothing gives it its stars.
defineCatalog({schema, elements: {Rating: adapt(Stars)}});

// @ts-expect-error A bound number may be missing.
defineCatalog({schema, elements: {Rating: taking<{value: number}>()}});
// @ts-expect-error The label is a string.
defineCatalog({schema, elements: {Rating: taking<{label?: number}>()}});
// @ts-expect-error The schema has no such prop.
defineCatalog({schema, elements: {Rating: taking<{label: string; colour: string}>()}});
// @ts-expect-error State may be missing.
defineCatalog({schema, elements: {Rating: taking<{disabled: boolean}>()}});
// @ts-expect-error State has a type too.
defineCatalog({schema, elements: {Rating: taking<{invalid?: string}>()}});
// @ts-expect-error It holds no children.
defineCatalog({schema, elements: {Rating: taking<{children: Drawn}>()}});
// @ts-expect-error An agent may name the other page.
defineCatalog({schema, elements: {PageLink: taking<{to: '/'}>()}});
// @ts-expect-error The tone is optional.
defineCatalog({schema: compiled, elements: {Gauge: taking<{tone: string}>()}});
