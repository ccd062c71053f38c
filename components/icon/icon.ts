import {html, LitElement, nothing, svg, type TemplateResult} from 'lit';
import type {Accessibility} from '../contract.js';
import {isInControl} from '../shared/in-control.js';
import {defineLabels} from '../shared/labels.js';
import {baseStyles} from '../shared/styles.js';
import {localeOf} from '../shared/surface-of.js';
import {glyphStyles} from './glyph.js';
import {iconStyles} from './icon.styles.js';
import {fills, outlines} from './icons.compiled.js';

const UNKNOWN = 'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0';
const DIRECTIONAL = /^(arrowBack|arrowForward|send|skipNext|skipPrevious|rewind|fastForward)$/;
const EMOJI = /^\p{Extended_Pictographic}[^a-z]{0,10}$/u;

const inWords = (name: string): string => name.replace(/[A-Z]/g, ' $&').toLowerCase();
const label = defineLabels<string>({
  en: {icon: 'icon', ...Object.fromEntries(Object.keys(outlines).map((name) => [`icon.${name}`, inWords(name)]))},
});

/**
 * A named icon, or `{svgPath}` filled on a 24-unit grid. `calendar_today` counts as `calendarToday`, an emoji shows
 * as itself, and any other name shows a small ring. It is decoration unless it has a label or is all that a button holds.
 *
 * @tag a2ui-icon
 * @csspart icon - The `<svg>`.
 */
export class A2uiIcon extends LitElement {
  static tag = 'a2ui-icon';
  static parts = ['icon'];
  static override styles = [baseStyles, glyphStyles, iconStyles];
  static override properties = {name: {}, accessibility: {attribute: false}};

  name?: unknown;
  accessibility?: Accessibility;

  protected override render(): TemplateResult {
    const written = typeof this.name === 'string' ? this.name : '';
    if (EMOJI.test(written)) return html`<span part="icon" role="img" aria-label=${this.accessibility?.label || written}>${written}</span>`;

    const name = written.replace(/[-_ ](.)/g, (_, letter: string) => letter.toUpperCase());
    const isKnown = Object.hasOwn(outlines, name);
    const custom = (this.name as {svgPath?: unknown} | undefined)?.svgPath;
    const fill = isKnown ? fills[name] : typeof custom === 'string' && custom;
    const given = this.accessibility?.label;
    return html`<svg class="glyph ${DIRECTIONAL.test(name) ? 'directional' : ''}" part="icon" viewBox="0 0 24 24" role="img"
      aria-label=${given || nothing} aria-hidden=${!given}
    ><path d=${isKnown ? outlines[name] : name && UNKNOWN}></path>${fill ? svg`<path class="solid" d=${fill}></path>` : nothing}</svg>${
      !given && isInControl(this)
        ? html`<span class="visually-hidden">${isKnown ? label(localeOf(this), `icon.${name}`) : inWords(name) || label(localeOf(this), 'icon')}</span>`
        : nothing}`;
  }
}
