import {Component, input, model} from '@angular/core';

@Component({
  selector: 'shop-rating',
  styleUrl: '../../review/rating.css',
  template: `
    <fieldset class="rating" [disabled]="disabled()">
      <legend>{{ label() }}</legend>
      @for (star of [1, 2, 3, 4, 5]; track star) {
        <button
          type="button"
          [aria-label]="star + ' of 5'"
          [aria-pressed]="star === value()"
          (click)="value.set(star)"
        >
          {{ star <= value() ? '★' : '☆' }}
        </button>
      }
    </fieldset>
  `,
})
export class Rating {
  readonly label = input.required<string>();
  readonly value = model(0);
  readonly disabled = input(false);
}
