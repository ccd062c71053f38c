// The types of catalogs: those of the built-in ones, and what any catalog's are made of.
/* eslint-disable @typescript-eslint/no-empty-object-type -- An interface keeps its name in errors. */
import type {CombinedTypes, TypesOfSchema} from '../src/catalog/types/catalog-types.js';
import type basicV1 from './basic-v1/catalog.compiled.js';
import type basic from './basic/catalog.compiled.js';
import type extended from './extended/catalog.compiled.js';

export type * from '../src/catalog/types/index.js';

export interface BasicTypes extends TypesOfSchema<typeof basic> {}
export interface BasicV1Types extends CombinedTypes<BasicTypes, TypesOfSchema<typeof basicV1>> {}
export interface ExtendedTypes extends CombinedTypes<BasicTypes, TypesOfSchema<typeof extended>> {}
