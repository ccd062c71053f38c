import {ContextConsumer} from '@lit/context';
import type {ReactiveElement} from 'lit';
import {surfaceContext, type SurfaceContext} from '../contract.js';

const consumers = new WeakMap<ReactiveElement, {value?: SurfaceContext}>();

/**
 * The context of the surface around `element`, or undefined outside one. Call it while rendering or
 * later. The first call subscribes the element to changes, so one that never asks pays nothing.
 */
export function surfaceOf(element: ReactiveElement): SurfaceContext | undefined {
  let consumer = consumers.get(element);
  if (!consumer) {
    consumer = new ContextConsumer(element, {context: surfaceContext, subscribe: true});
    consumers.set(element, consumer);
  }
  return consumer.value;
}

export function localeOf(element: ReactiveElement): string {
  return surfaceOf(element)?.locale ?? 'en';
}
