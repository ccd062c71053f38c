// Works out the types of a declared component, as "a2ui compile" does for one in a document.
import type {Json} from '../../util/json.js';
import type {Flat, Slot} from '../types/catalog-types.js';
import type {ComponentId, DataBinding, FunctionCall} from '../types/record-values.js';
import type {TypeOf} from './prop.js';

/** The members of a union that have just these keys. */
type WithKeys<Union, Keys> = Union extends unknown
  ? [keyof Union, Keys] extends [Keys, keyof Union]
    ? Union
    : never
  : never;

type Has<Union, Keys> = [WithKeys<Union, Keys>] extends [never] ? false : true;

type Expression<Given> = WithKeys<Given, keyof DataBinding> | WithKeys<Given, keyof FunctionCall>;

type LiteralOf<Given> = Given extends unknown
  ? [Expression<Given>] extends [never]
    ? Given
    : never
  : never;

/** What a binding gives while its data is missing. */
type Blank<Literal> = [Literal] extends [string]
  ? ''
  : [Literal] extends [boolean] | [readonly string[]]
    ? never
    : undefined;

type IsSlot<Given> = Given extends readonly (infer Item)[]
  ? Has<Item, keyof ComponentId>
  : Has<Given, keyof ComponentId>;

type ResolvedValue<Given> = Json extends Given
  ? Given | undefined
  : true extends IsSlot<Given>
    ? Slot
    : [Expression<Given>] extends [never]
      ? ResolvedLiteral<Given>
      : ResolvedLiteral<LiteralOf<Given>> | Blank<LiteralOf<Given>>;

type ResolvedLiteral<Given> = Given extends readonly (infer Item)[]
  ? Item[] extends Given
    ? ResolvedValue<Item>[]
    : Given
  : Given extends string
    ? Given
    : Given extends object
      ? ResolvedMembers<Given>
      : Given;

type ResolvedMembers<Given> = {
  [
    Name in keyof Given as true extends Has<Given[Name], 'functionCall'> ? never : Name
  ]: ResolvedValue<Exclude<Given[Name], undefined>>;
} & {};

/** The engine fills in the defaults of a component's own props, and of nothing inside them. */
type WithDefaults<Input, Output> = {
  [Name in keyof Output as Exclude<Name, 'checks'>]: Input[Name & keyof Input];
};

type PropsIn<Declaration, Side extends 'input' | 'output'> = Declaration extends {
  props: infer Props;
}
  ? TypeOf<Props, Side>
  : object;

/** By name, the `ComponentTypes` of each declaration. */
export type DeclaredComponents<Declarations> = {
  [Name in keyof Declarations]: {
    record: Flat<PropsIn<Declarations[Name], 'input'>>;
    resolved: ResolvedMembers<
      WithDefaults<PropsIn<Declarations[Name], 'input'>, PropsIn<Declarations[Name], 'output'>>
    >;
  };
} & {};
