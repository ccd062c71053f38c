// What an element or an adapted component is given.
import type {Json, Value} from '../../util/json.js';
import type {ComponentTypes, Flat, Slot} from './catalog-types.js';

/** The state of the element contract, which a catalog cannot import. A test keeps the two alike. */
export interface StateProps {
  accessibility?: {label?: string; description?: string};
  agentChoices?: string[];
  agentValue?: string;
  busy?: boolean;
  buttonStates?: {prop: string; item: (string | number)[]; state: 'busy' | 'sent' | 'failed'}[];
  disabled?: boolean;
  firstRow?: number;
  hasBoundOptions?: boolean;
  hiddenSlots?: string[];
  invalid?: boolean;
  rowCount?: number;
  sent?: boolean;
  validationMessages?: string[];
  waitingHosts?: Record<string, string>;
  wholeList?: {rows: Value[]; shown: number[]};
}

type SlotNames<Props> = keyof {
  [
    Name in keyof Props as Slot extends Props[Name]
      ? [NonNullable<Props[Name]>] extends [Slot]
        ? Name
        : never
      : never
  ]: true;
};

/** An element gets no prop for its children. An adapted component may ask for one of any type. */
type Receiver = 'element' | 'adapted';

type MembersFor<Props, To extends Receiver> = Flat<
  {[Name in keyof Props as Exclude<Name, SlotNames<Props>>]: ValueFor<Props[Name], To>} & {
    [Name in To extends 'adapted' ? SlotNames<Props> : never]: never;
  }
>;

type ValueFor<Resolved, To extends Receiver> = Json extends Resolved
  ? Resolved
  : EachFor<Resolved, To>;

type EachFor<Resolved, To extends Receiver> = Resolved extends readonly (infer Item)[]
  ? Item[] extends Resolved
    ? ValueFor<Item, To>[]
    : Resolved
  : Resolved extends object
    ? MembersFor<Resolved, To>
    : Resolved;

/** The properties that a component's element receives. */
export type ElementProps<Component> = Component extends ComponentTypes
  ? MembersFor<Component['resolved'], 'element'>
  : Record<string, unknown>;

/** By component, the properties that its element receives. */
export type PropsByComponent<Components> = {
  [Name in keyof Components]: ElementProps<Components[Name]>;
};

/** A component's own prop takes the place of the state of that name. */
export type WithState<Props> = Flat<Props & Omit<StateProps, keyof Props>>;

/** What an adapted component is given. A framework knows the default slot as `children`. */
export type AdaptedProps<Resolved> = WithState<
  MembersFor<Resolved, 'adapted'> &
    ('child' extends SlotNames<Resolved> ? {children: never} : unknown)
>;
