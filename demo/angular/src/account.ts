import {Injectable, signal} from '@angular/core';

@Injectable({providedIn: 'root'})
export class Account {
  readonly name = signal('Guest');
}
