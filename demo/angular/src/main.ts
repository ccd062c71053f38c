import {provideBrowserGlobalErrorListeners} from '@angular/core';
import {bootstrapApplication} from '@angular/platform-browser';
import {provideRouter} from '@angular/router';
import {App, routes} from './app';

const providers = [provideBrowserGlobalErrorListeners(), provideRouter(routes)];
bootstrapApplication(App, {providers}).catch(console.error);
