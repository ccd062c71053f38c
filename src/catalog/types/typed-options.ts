// The options of `defineCatalog`, checked against the catalog that they define.
import type {
  Callback,
  ChildElement,
  ElementMapping,
  ElementReference,
  MappedEvent,
} from '../element-mapping.js';
import type {PropTrait, TraitOverrides} from '../traits.js';
import type {ComponentTypes} from './catalog-types.js';
import type {AdaptedProps, ElementProps, WithState} from './element-props.js';
import type {Action} from './record-values.js';

/**
 * One of the `Known` names. `Written` is inferred from what stands there, so that a name of which
 * the compiler knows only that it is a string passes.
 */
export type OneOf<Known, Written> = string extends Written ? Written & string : Known;

type PropName<Component> = Component extends ComponentTypes
  ? Exclude<keyof Component['record'], 'checks'> & string
  : string;

/** The place of a child or an action inside a prop, such as `tabs/0/child`. */
type PointerInto<Name extends string> = `${Name}/${string}`;

type ActionName<Props> = {
  [Name in keyof Props & string]: NonNullable<Props[Name]> extends Action
    ? Name
    : NonNullable<Props[Name]> extends object
      ? PointerInto<Name>
      : never;
}[keyof Props & string];

type InstanceOf<Element> = Element extends keyof HTMLElementTagNameMap
  ? HTMLElementTagNameMap[Element]
  : Element extends abstract new (...args: never) => infer Instance
    ? Instance
    : HTMLElement;

type PropTargets<Props> = {
  [Name in keyof Props]?: string | Callback<[value: Props[Name]], Record<string, unknown>>;
};

/** A prop that has no value makes no elements, without a call. */
type ElementMakers<Props> = {
  [Name in keyof Props]?: Callback<
    [value: Exclude<Props[Name], undefined>],
    readonly ChildElement[]
  >;
};

type Keyed<Name extends string, Entry> = {[Key in Name]?: Entry};

type Shown<Component> = WithState<ElementProps<Component>>;

interface MappingOfAny<Element> extends Omit<ElementMapping, 'element' | 'inputs'> {
  element: Element extends ElementReference ? Element : ElementReference;
  inputs?: Record<string, Record<string, Reader<Element>>>;
}

type Reader<Element> =
  string | Callback<[element: InstanceOf<Element>, event: MappedEvent], unknown>;

/** An `ElementMapping` for one component, whose props are known. */
interface Mapping<Component extends ComponentTypes, Element, Raised> extends Pick<
  MappingOfAny<Element>,
  'element' | 'parts' | 'pageStyles'
> {
  props?: PropTargets<Shown<Component>>;
  text?: {[Name in keyof Shown<Component>]?: string};
  childElements?: ElementMakers<Shown<Component>>;
  slots?: Keyed<PropName<Component> | PointerInto<PropName<Component>>, string>;
  inputs?: Record<string, Keyed<keyof ElementProps<Component> & string, Reader<Element>>>;
  actions?: Record<string, OneOf<ActionName<Omit<Component['record'], 'checks'>>, Raised>>;
}

/**
 * `Entry`, if there is such a component. Else it is a sentence, which the compiler's error quotes.
 */
type ForComponent<Components, Name, Entry> = string extends Name
  ? Entry
  : Name extends keyof Components | number
    ? Entry
    : `${Name & string} is not a component of this catalog`;

/** Has an editor offer the names. */
type Offered<Components> = {readonly [Name in keyof Components]?: unknown};

type At<Table, Name, Otherwise = unknown> = Name extends keyof Table ? Table[Name] : Otherwise;

/** What an adapted component would be given, and does not take. */
type Misfits<Given, Taken> = {
  [Name in keyof Taken as At<Given, Name, undefined> extends Taken[Name] ? never : Name]: At<
    Given,
    Name,
    undefined
  >;
} & {};

/**
 * `Entry`, unless `Written` is an adapted component that does not take its props. The error then
 * shows just those. A mapping's `props` may give it anything, so with one it is not checked.
 */
type IfItTakes<Given, Written, Entry> = [Written] extends [undefined]
  ? Written // The compiler infers `Written` only where it is a branch.
  : [Written] extends [{element: unknown; takes?: (props: infer Taken) => void; props?: undefined}]
    ? Given extends Taken
      ? Entry
      : {'must take': Misfits<Given, Taken>}
    : Entry;

type ElementFor<Component, Written, Element, Raised> = Component extends ComponentTypes
  ? IfItTakes<
      AdaptedProps<Component['resolved']>,
      Written,
      ElementReference | Mapping<Component, Element, Raised>
    >
  : ElementReference | MappingOfAny<Element>;

/**
 * `elements`. All but `Components` are inferred, by component: the entry as it is written, the tag
 * or class of its mapping, and the props that its `actions` name.
 */
export type ElementTable<Components, Written, Elements, Raised> = Offered<Components> & {
  readonly [Name in keyof Written | keyof Elements | keyof Raised]?: ForComponent<
    Components,
    Name,
    ElementFor<At<Components, Name>, At<Written, Name>, At<Elements, Name>, At<Raised, Name>>
  >;
};

type ListTrait = 'edits' | 'choices';

type TraitsNaming<Name> = Omit<TraitOverrides, PropTrait | ListTrait> & {
  readonly [Trait in PropTrait]?: Name | undefined;
} & {readonly [Trait in ListTrait]?: readonly Name[]};

/** `traits`. `Named` is inferred: by component, the props that its traits name. */
export type TraitTable<Components, Named> = Offered<Components> & {
  readonly [Name in keyof Named]?: ForComponent<
    Components,
    Name,
    TraitsNaming<OneOf<PropName<At<Components, Name>>, Named[Name]>>
  >;
};
