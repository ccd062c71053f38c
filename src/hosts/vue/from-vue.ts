import type {Component, FunctionalComponent} from 'vue';
import type {AdaptedComponent} from '../../catalog/element-mapping.js';
import {adapt} from '../adapted/adapted-outlet.js';

type PropsOf<Given> = Given extends new (...args: never) => {$props: infer Props}
  ? Props
  : Given extends FunctionalComponent<infer Props>
    ? Props
    : object;

/** A component's `modelValue` is given the record's `value`. */
type WithModelAsValue<Props> = {
  [Name in keyof Props as Name extends 'modelValue' ? 'value' : Name]: Props[Name];
};

/** Makes a Vue component an entry for a catalog's `elements`. */
export function fromVue<Given extends Component>(
  component: Given,
): AdaptedComponent<WithModelAsValue<PropsOf<Given>>> {
  return adapt('vue', component);
}
