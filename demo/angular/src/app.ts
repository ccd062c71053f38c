import {Component, signal} from '@angular/core';
import {Review} from './review';

@Component({
  selector: 'app-root',
  imports: [Review],
  template: `
    <header>
      <h1>A2UI in Angular</h1>
      <label
        ><input type="checkbox" [checked]="isShown()" (change)="isShown.set(!isShown())" /> Show the
        form</label
      >
    </header>
    <main>
      @if (isShown()) {
        <app-review />
      }
    </main>
  `,
})
export class App {
  protected readonly isShown = signal(true);
}
