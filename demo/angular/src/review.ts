import {Component, signal} from '@angular/core';
import type {A2uiAction} from 'a2ui-surface';
import {A2uiSurface} from 'a2ui-surface/angular';
import form from '../../review/form.json';
import './catalog';

@Component({
  selector: 'app-review',
  imports: [A2uiSurface],
  template: `<a2ui-surface [messages]="messages()" (action)="answer($event.detail)" />`,
})
export class Review {
  protected readonly messages = signal<readonly object[]>(form);

  protected answer({surfaceId, context}: A2uiAction): void {
    const value = `Thank you for ${context['stars']} stars: ${context['comment']}`;
    this.messages.update((messages) => [
      ...messages,
      {updateDataModel: {surfaceId, path: '/reply', value}},
    ]);
  }
}
