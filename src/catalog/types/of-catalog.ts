// The types that a program takes from one of its catalogs, as in `RecordOf<typeof catalog>`.
import type {ComponentRecord} from '../../protocol/messages.js';
import type {Json} from '../../util/json.js';
import type {Catalog} from '../catalog.js';
import type {CatalogTypes, ComponentTypes, Flat, TypesOfSchema} from './catalog-types.js';
import type {PropsByComponent} from './element-props.js';
import type {Dynamic} from './record-values.js';

/** A document has only its own components. A catalog has those that it inherits too. */
type TypesOf<Source> = Source extends Catalog<infer Types> ? Types : TypesOfSchema<Source>;

/** By component, the properties that its element receives. */
export type PropsOf<Source> = PropsByComponent<TypesOf<Source>['components']>;

type EveryRecord = {
  weight?: number;
  accessibility?: {label?: Dynamic<string>; description?: Dynamic<string>};
};

type AsJson<Props> = {
  [Name in keyof Props]: unknown extends Props[Name] ? Json : Exclude<Props[Name], undefined>;
};

type WithCommon<Props, Common> = AsJson<Props> & Omit<Common, keyof Props>;

/** 1.0 spells bindings, calls and checks in its own way, so there only the name is checked. */
type RecordFor<Types extends CatalogTypes, Name, Component> = [
  Component,
  Types['protocolVersion'],
] extends [infer Known extends ComponentTypes, '0.9' | undefined]
  ? Flat<
      {id: string; component: Name} & WithCommon<
        Known['record'],
        EveryRecord & Types['commonProps']
      >
    >
  : {id: string; component: Name; [prop: string]: Json | Name};

type RecordsIn<Types extends CatalogTypes, Name> = Name extends keyof Types['components']
  ? RecordFor<Types, Name, Types['components'][Name]>
  : never;

/** A record of any of a catalog's components, or of those in `Name`. */
export type RecordOf<
  Source,
  Name extends keyof TypesOf<Source>['components'] = keyof TypesOf<Source>['components'],
> = string extends Name ? ComponentRecord : RecordsIn<TypesOf<Source>, Name>;
