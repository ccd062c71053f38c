// Makes the page look and read like the host around it.
import {applyDocumentTheme, type McpUiHostContext} from '@modelcontextprotocol/ext-apps';
import type {A2uiSurface} from '../../elements/surface/surface.js';
import {causeOf} from '../../protocol/errors.js';

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

export class HostContextFollower {
  readonly #surface: A2uiSurface;
  readonly #fonts = document.head.appendChild(document.createElement('style'));

  constructor(surface: A2uiSurface) {
    this.#surface = surface;
  }

  /** Takes the whole context, and not only what has changed. */
  follow(context: McpUiHostContext = {}): void {
    this.#followStyles(context);
    this.#followLocale(context);
    this.#followTimeZone(context);
  }

  #followStyles({theme, styles, safeAreaInsets: insets}: McpUiHostContext): void {
    const {style} = document.documentElement;
    style.cssText = '';
    if (theme) applyDocumentTheme(theme);
    for (const [name, value] of Object.entries(styles?.variables ?? {})) {
      style.setProperty(name, value ?? null);
    }
    if (insets) {
      const {top, right, bottom, left} = insets;
      style.setProperty('--safe-area', `${top}px ${right}px ${bottom}px ${left}px`);
    }
    const fonts = styles?.css?.fonts ?? '';
    if (fonts !== this.#fonts.textContent) this.#fonts.textContent = fonts;
  }

  #followLocale({locale = navigator.language}: McpUiHostContext): void {
    const page = document.documentElement;
    page.lang = locale;
    // The element has made a valid tag of it. Firefox cannot tell a locale's direction.
    const {script = ''} = new Intl.Locale(this.#surface.locale).maximize();
    page.dir = RIGHT_TO_LEFT_SCRIPTS.includes(script) ? 'rtl' : 'ltr';
  }

  #followTimeZone({timeZone}: McpUiHostContext): void {
    if (!timeZone) return;
    try {
      this.#surface.core.setTimeZone(timeZone);
      this.#surface.requestUpdate();
    } catch (error) {
      console.warn('%s', `a2ui: ${causeOf(error)}`);
    }
  }
}
