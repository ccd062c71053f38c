import {Component, input, output, ViewEncapsulation} from '@angular/core';

@Component({
  selector: 'shop-rating',
  encapsulation: ViewEncapsulation.ShadowDom,
  styleUrl: '../../review/rating.css',
  template: `
    <fieldset [disabled]="disabled()">
      <legend>{{ label() }}</legend>
      @for (star of [1, 2, 3, 4, 5]; track star) {
        <button
          type="button"
          [aria-label]="star + ' of 5'"
          [aria-pressed]="star === value()"
          (click)="rate.emit(star)"
        >
          {{ star <= (value() ?? 0) ? '★' : '☆' }}
        </button>
      }
    </fieldset>
  `,
})
export class Rating {
  readonly label = input('');
  readonly value = input<number>();
  readonly disabled = input(false);
  readonly rate = output<number>();
}
