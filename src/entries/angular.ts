// Importing this defines the elements.
import './index.js';

export {fromAngular} from '../hosts/angular/from-angular.js';
export {A2uiHost, A2uiSurface} from '../hosts/angular/surface.js';
