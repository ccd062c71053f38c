import type {ComponentType, ReactNode} from 'react';
import type {AdaptedComponent} from '../../catalog/element-mapping.js';
import {type A2uiStatus, adapt} from '../adapted/adapted-outlet.js';

/** What a React component gets on a surface, beside the props of its record. */
export interface A2uiProps extends A2uiStatus {
  children?: ReactNode;
  /** Takes values by prop name, or the `value` alone, or the event of a native control. */
  onChange(change: unknown): void;
  /** Raises its `action`, or the action in the prop that it names. */
  onAction(prop?: unknown): void;
}

/** Makes a React component an entry for a catalog's `elements`. */
export function fromReact<Props>(
  component: ComponentType<Props>,
): AdaptedComponent<Omit<Props, 'children' | 'onChange' | 'onAction'>> {
  return adapt('react', component);
}
