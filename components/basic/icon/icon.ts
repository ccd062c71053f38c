import type {Accessibility} from '../../contract.js';
import {DirectElement} from '../../base/direct-element.js';
import {isInControl} from '../../base/in-control.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {addPath, glyph} from './glyph.js';
import {iconStyles} from './icon.styles.js';
import {fills, outlines} from './icons.compiled.js';

const UNKNOWN = 'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0';
const DIRECTIONAL = /^(arrowBack|arrowForward|send|skipNext|skipPrevious|rewind|fastForward)$/;
const EMOJI = /^\p{Extended_Pictographic}[^a-z]{0,10}$/u;

const inWords = (name: string): string => name.replace(/[A-Z]/g, ' $&').toLowerCase();
const label = defineLabels<string>({
  en: {
    icon: 'icon',
    ...Object.fromEntries(Object.keys(outlines).map((name) => [`icon.${name}`, inWords(name)])),
  },
});

const span = (properties: object): HTMLElement =>
  Object.assign(document.createElement('span'), properties);

/**
 * A named icon, or `{svgPath}` filled on a 24-unit grid. `calendar_today` counts as `calendarToday`, an emoji shows
 * as itself, and any other name shows a small ring. It is decoration unless it has a label or is all that a button holds.
 *
 * @tag a2ui-icon
 * @csspart icon - The `<svg>`.
 */
export class A2uiIcon extends DirectElement {
  static tag = 'a2ui-icon';
  static parts = ['icon'];
  static hostStyles = iconStyles;
  static override properties = {name: {}, accessibility: {attribute: false}};

  name?: unknown;
  accessibility?: Accessibility;

  protected draw(): void {
    const written = typeof this.name === 'string' ? this.name : '';
    const given = this.accessibility?.label;
    const name = written.replace(/[-_ ](.)/g, (_, letter: string) => letter.toUpperCase());
    const isKnown = Object.hasOwn(outlines, name);
    if (!isKnown && EMOJI.test(written))
      return this.root.replaceChildren(
        span({part: 'icon', role: 'img', ariaLabel: given || written, textContent: written}),
      );
    const custom = (this.name as {svgPath?: unknown} | undefined)?.svgPath;
    const fill = isKnown ? fills[name] : typeof custom === 'string' && custom;
    const svg = glyph(isKnown ? outlines[name] : name && UNKNOWN);
    svg.setAttribute('part', DIRECTIONAL.test(name) ? 'icon glyph directional' : 'icon glyph');
    if (fill) addPath(svg, fill).setAttribute('part', 'solid');
    if (given) Object.assign(svg, {role: 'img', ariaLabel: given, ariaHidden: null});
    this.root.replaceChildren(svg);
    if (given || !isInControl(this)) return;
    this.root.append(
      span({
        part: 'name',
        textContent: isKnown
          ? label(localeOf(this), `icon.${name}`)
          : inWords(name) || label(localeOf(this), 'icon'),
      }),
    );
  }
}
