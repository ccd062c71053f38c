// The switches around the preview. They are kept in the browser.
import {load, store} from './storage.js';

const form = document.querySelector('#settings');
const {theme, width, language, validation} = form.elements;

export const isLenient = () => validation.value === 'lenient';

function watchScheme() {
  const dark = document.querySelector('#dark');
  const system = matchMedia('(prefers-color-scheme: dark)');
  const setDark = (isDark) => {
    dark.ariaPressed = String(isDark);
    document.documentElement.style.setProperty('color-scheme', isDark ? 'dark' : 'light');
  };
  const apply = () => setDark(load('dark') ?? system.matches);
  system.addEventListener('change', apply);
  dark.addEventListener('click', () => {
    const isDark = dark.ariaPressed !== 'true';
    // Going back to the system's scheme is following it again.
    store('dark', isDark === system.matches ? null : isDark);
    setDark(isDark);
  });
  apply();
}

export function watchSettings(onValidationChange) {
  const canvas = document.querySelector('#canvas');
  const apply = () => {
    canvas.className = `canvas theme-${theme.value} width-${width.value}`;
    Object.assign(canvas.querySelector('a2ui-surface'), {
      lang: language.value,
      dir: language.selectedOptions[0].dataset.dir ?? 'ltr',
    });
  };
  const stored = load('settings');
  for (const option of form.querySelectorAll('option')) {
    if (option.value === stored?.[option.parentElement.name]) option.selected = true;
  }
  form.addEventListener('change', () => {
    store('settings', Object.fromEntries(new FormData(form)));
    apply();
  });
  validation.addEventListener('change', onValidationChange);
  apply();
  watchScheme();
}
