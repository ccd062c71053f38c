// The switches around the preview.
const form = document.querySelector('#settings');
const {theme, width, language, validation} = form.elements;

export const isLenient = () => validation.value === 'lenient';

export function watchSettings(onValidationChange) {
  const canvas = document.querySelector('#canvas');
  const apply = () => {
    canvas.className = `canvas theme-${theme.value} width-${width.value}`;
    Object.assign(canvas.querySelector('a2ui-surface'), {
      lang: language.value,
      dir: language.selectedOptions[0].dataset.dir ?? 'ltr',
    });
  };
  form.addEventListener('change', apply);
  validation.addEventListener('change', onValidationChange);
  apply();

  const dark = document.querySelector('#dark');
  const setDark = (isDark) => {
    dark.ariaPressed = String(isDark);
    document.documentElement.style.setProperty('color-scheme', isDark ? 'dark' : 'light');
  };
  const system = matchMedia('(prefers-color-scheme: dark)');
  system.addEventListener('change', () => setDark(system.matches));
  dark.addEventListener('click', () => setDark(dark.ariaPressed !== 'true'));
  setDark(system.matches);
}
