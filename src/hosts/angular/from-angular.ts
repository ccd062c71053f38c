import {type InputSignalWithTransform, reflectComponentType, type Type} from '@angular/core';
import type {AdaptedComponent} from '../../catalog/element-mapping.js';
import {adapt} from '../adapted/adapted-outlet.js';

/** What its signal inputs take. Types cannot tell an `@Input()` from any other property. */
type InputsOf<Instance> = {
  [Name in keyof Instance as WrittenTo<Instance[Name]> extends never ? never : Name]?: WrittenTo<
    Instance[Name]
  >;
};
type WrittenTo<Member> =
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- No fixed type matches every input.
  Member extends InputSignalWithTransform<infer Read, infer Written> ? Written : never;

/** Makes an Angular component an entry for a catalog's `elements`. */
export function fromAngular<Instance>(
  component: Type<Instance>,
): AdaptedComponent<InputsOf<Instance>> {
  if (!component || !reflectComponentType(component)) {
    throw new TypeError('fromAngular takes a class that has @Component.');
  }
  return adapt('angular', component);
}
