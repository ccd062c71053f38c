import {
  afterEveryRender,
  afterNextRender,
  afterRenderEffect,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  Directive,
  ElementRef,
  inject,
  Injector,
  input,
  output,
} from '@angular/core';
import type {A2uiSurface as SurfaceElement} from '../../elements/surface/surface.js';
import {
  listenToSurface,
  setProperties,
  SURFACE_PROPERTIES,
  type SurfaceEvents,
  type SurfaceProperties,
} from '../surface-binding.js';
import {StageView} from './stage-view.js';

/**
 * To check a component whose template shows elsewhere, as in a dialog, makes Angular render again,
 * which would check it again without end. The later checks are for what render hooks have changed.
 */
const CHECKS_PER_TICK = 3;

/** Lets a bare element, such as `<a2ui-chat>`, or those inside one, show the app's own components. */
@Directive({selector: '[a2uiHost]', host: {'data-a2ui-host': 'angular'}})
export class A2uiHost {
  constructor() {
    const element = inject<ElementRef<Element>>(ElementRef).nativeElement;
    const injector = inject(Injector);
    let stage: StageView | undefined;
    let checks = 0;
    // A server runs no render hook.
    afterEveryRender(() => {
      stage ??= new StageView(element, injector);
      if (checks === 0) {
        queueMicrotask(() => {
          checks = 0;
        });
      }
      if (++checks <= CHECKS_PER_TICK) stage.checkAll();
    });
    inject(DestroyRef).onDestroy(() => stage?.destroy());
  }
}

/** `<a2ui-surface>`, which can also show the app's own components. */
@Component({
  selector: 'a2ui-surface',
  template: '<ng-content />',
  changeDetection: ChangeDetectionStrategy.OnPush,
  hostDirectives: [A2uiHost],
  host: {'[attr.surface-id]': 'surfaceId()'},
})
export class A2uiSurface {
  readonly engine = input<SurfaceProperties['engine']>();
  readonly surfaceId = input<SurfaceProperties['surfaceId']>();
  readonly lenient = input(false, {transform: booleanAttribute});
  readonly disabled = input(false, {transform: booleanAttribute});
  readonly trustedOrigins = input<SurfaceProperties['trustedOrigins']>();
  readonly upload = input<SurfaceProperties['upload']>();
  readonly transport = input<SurfaceProperties['transport']>();
  readonly src = input<SurfaceProperties['src']>();
  readonly messages = input<SurfaceProperties['messages']>();

  readonly action = output<SurfaceEvents['action']>();
  readonly text = output<SurfaceEvents['text']>();
  readonly error = output<SurfaceEvents['error']>();
  readonly warning = output<SurfaceEvents['warning']>();
  readonly message = output<SurfaceEvents['message']>();
  readonly open = output<SurfaceEvents['open']>();

  /** The element, for its methods, such as `send` and `consume`. */
  readonly element = inject<ElementRef<SurfaceElement>>(ElementRef).nativeElement;

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      destroyRef.onDestroy(
        listenToSurface(this.element, (name, event) => this[name].emit(event as never)),
      );
    });
    let applied: SurfaceProperties = {};
    afterRenderEffect(() => {
      const properties = Object.fromEntries(SURFACE_PROPERTIES.map((name) => [name, this[name]()]));
      setProperties(this.element, properties, applied);
      applied = properties;
    });
  }
}
