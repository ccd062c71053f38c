import '@awesome.me/webawesome/dist/styles/themes/default.css';
import {basicCatalog, Engine} from 'a2ui-surface';
import {webAwesomeCatalog} from './catalog.js';
import messages from './messages.json';
import './page.css';

const CATALOGS = {'built-in': basicCatalog, 'web-awesome': webAwesomeCatalog};

for (const [id, catalog] of Object.entries(CATALOGS)) {
  const surface = document.querySelector(`#${id} a2ui-surface`);
  // Both catalogs have the same id, so each gets an engine of its own.
  surface.engine = new Engine({catalogs: [catalog]});
  surface.process(messages);
  surface.addEventListener('a2ui-action', ({detail: {name, context}}) => {
    document.querySelector(`#${id} output`).textContent = `${name} ${JSON.stringify(context)}`;
  });
}

// Web Awesome chooses dark by a class. It also sets `color-scheme`, which our elements follow.
const dark = matchMedia('(prefers-color-scheme: dark)');
const followScheme = () => document.documentElement.classList.toggle('wa-dark', dark.matches);
dark.addEventListener('change', followScheme);
followScheme();

const catalogSource = await fetch('catalog.js');
document.querySelector('code').textContent = await catalogSource.text();
