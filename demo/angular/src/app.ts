import {Component, inject} from '@angular/core';
import {RouterLink, RouterOutlet, type Routes} from '@angular/router';
import {Account} from './account';

@Component({imports: [RouterLink], template: `<p>One kettle. <a routerLink="/">Review it</a></p>`})
export class Orders {}

export const routes: Routes = [
  {path: '', loadComponent: () => import('./review').then(({Review}) => Review)},
  {path: 'orders', component: Orders},
];

@Component({
  selector: 'app-root',
  imports: [RouterOutlet],
  template: `
    <header>
      <h1>A2UI in Angular</h1>
      <label
        >Account <input #name [value]="account.name()" (input)="account.name.set(name.value)"
      /></label>
    </header>
    <main><router-outlet /></main>
  `,
})
export class App {
  protected readonly account = inject(Account);
}
