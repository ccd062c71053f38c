import {Component, inject, input} from '@angular/core';
import {RouterLink} from '@angular/router';
import {Account} from './account';

@Component({
  selector: 'shop-panel',
  template: `
    <section class="panel">
      <h2>
        {{ title() }} <small>Signed in as {{ account.name() }}</small>
      </h2>
      <ng-content />
    </section>
  `,
})
export class Panel {
  readonly title = input('');
  protected readonly account = inject(Account);
}

@Component({
  selector: 'shop-page-link',
  imports: [RouterLink],
  template: `<a [routerLink]="to()">{{ text() }}</a>`,
})
export class PageLink {
  readonly text = input('');
  readonly to = input.required<string>();
}
