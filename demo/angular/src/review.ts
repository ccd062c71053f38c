import {Component, CUSTOM_ELEMENTS_SCHEMA, signal} from '@angular/core';
import type {A2uiAction} from 'a2ui-surface';
import form from '../../review/form.json';

@Component({
  selector: 'app-review',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `<a2ui-surface [messages]="messages()" (a2ui-action)="answer($event.detail)" />`,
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
