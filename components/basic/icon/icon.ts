import {
  html,
  LitElement,
  nothing,
  svg,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {isInControl} from '../../base/in-control.js';
import {localeOf} from '../../base/surface-of.js';
import {outlineOfTone, toTone, wordForTone} from '../../base/tone.js';
import type {Accessibility} from '../../contract.js';
import {glyph} from './glyph.js';
import {EMOJI, inCamelCase, isKnown, spokenName} from './icon-names.js';
import {iconStyles} from './icon.styles.js';
import {fills, outlines} from './icons.compiled.js';

const SMALL_RING = 'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0';
/** These are mirrored on a right-to-left page. */
const DIRECTIONAL = /^(arrowBack|arrowForward|send|skipNext|skipPrevious|rewind|fastForward)$/;
/** These say how things stand by their own shape. */
const STATUS = /^(check|close|error|info|warning)$/;

function outlineOf(name: string): string {
  if (isKnown(name)) return outlines[name];
  return name ? SMALL_RING : '';
}

function svgPathOf(value: unknown): string | undefined {
  const hasPath = typeof value === 'object' && value !== null && 'svgPath' in value;
  return hasPath && typeof value.svgPath === 'string' ? value.svgPath : undefined;
}

/**
 * A named icon, or `{svgPath}` filled on a 24-unit grid. `calendar_today` counts as
 * `calendarToday`, an emoji shows as itself, and any other name shows a small ring. It is
 * decoration unless it has a label or a tone, or is all that a button holds. A tone adds its small
 * shape.
 *
 * @tag a2ui-icon
 * @csspart icon - The `<svg>`.
 */
export class A2uiIcon extends LitElement {
  static tag = 'a2ui-icon';
  static parts = ['icon'];
  static hostStyles = iconStyles;
  static override properties: PropertyDeclarations = {
    name: {},
    tone: {},
    accessibility: {attribute: false},
  };

  name?: unknown;
  tone?: string;
  accessibility?: Accessibility;

  /** An element with `hostStyles` needs its shadow root before it is connected. */
  override readonly renderRoot = this.createRenderRoot();

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('tone')) setAttribute(this, 'data-tone', toTone(this.tone));
  }

  /** The tone's word stays out of a button's name. */
  get #label(): string | undefined {
    const given = this.accessibility?.label;
    if (!this.tone || isInControl(this)) return given;
    return [wordForTone(toTone(this.tone), localeOf(this)), given].filter(Boolean).join(': ');
  }

  /** The parts other than `icon` are there for `hostStyles`, and are not exported. */
  protected override render(): TemplateResult {
    const written = typeof this.name === 'string' ? this.name : '';
    const name = inCamelCase(written);
    const icon = this.#renderIcon(name, written);
    const sign = outlineOfTone(toTone(this.tone));
    if (!sign || STATUS.test(name) || isInControl(this)) return icon;
    return html`${icon}${glyph(sign, 'glyph tone')}`;
  }

  #renderIcon(name: string, written: string): TemplateResult {
    if (!isKnown(name) && EMOJI.test(written)) return this.#renderEmoji(written);

    const givenLabel = this.#label;
    const fill = isKnown(name) ? fills[name] : svgPathOf(this.name);
    const mayNameControl = !givenLabel && isInControl(this);
    const part = DIRECTIONAL.test(name) ? 'icon glyph directional' : 'icon glyph';
    // Most icons are a bare outline, and a list has one in each row.
    if (!fill && !givenLabel && !mayNameControl) return glyph(outlineOf(name), part);
    return html`<svg
        part=${part}
        viewBox="0 0 24 24"
        role=${givenLabel ? 'img' : nothing}
        aria-label=${givenLabel || nothing}
        aria-hidden=${givenLabel ? nothing : 'true'}
      >
        <path d=${outlineOf(name)} />
        ${fill ? svg`<path part="solid" d=${fill} />` : nothing}
      </svg>
      ${mayNameControl ? html`<span part="name">${spokenName(name, localeOf(this))}</span>` : nothing}`;
  }

  #renderEmoji(emoji: string): TemplateResult {
    const name = this.#label || emoji;
    return html`<span part="icon" role="img" aria-label=${name}>${emoji}</span>`;
  }
}
