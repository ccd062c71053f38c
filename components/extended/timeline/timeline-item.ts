import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toText} from '../../../src/util/coerce.js';
import {renderWithFigures} from '../../base/figures.js';
import {clip} from '../../base/format-value.js';
import {MarkdownElement} from '../../base/markdown-element.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {renderToneMark, toTone} from '../../base/tone.js';
import {A2uiText} from '../../basic/text/text.js';
import {baseStyles} from '../../styles/styles.js';
import {toneStyles} from '../../styles/tone.styles.js';
import {timelineItemStyles} from './timeline.styles.js';
import {formatWhen} from './when.js';

/**
 * One event in a Timeline. Its text is Markdown. `when` shows as given, unless it is an ISO 8601
 * date, with or without a time, which is written as the reader would.
 *
 * @tag a2ui-timeline-item
 * @csspart timeline-marker - The dot or the tone's shape, and the line below it.
 * @csspart timeline-title - The title.
 * @csspart timeline-when - The time.
 * @csspart timeline-text - The box around the text, which has the parts of a Text.
 */
export class A2uiTimelineItem extends MarkdownElement {
  static tag = 'a2ui-timeline-item';
  static parts = [
    'timeline-marker',
    'timeline-title',
    'timeline-when',
    'timeline-text',
    ...A2uiText.parts,
  ];
  static override styles = [baseStyles, toneStyles, timelineItemStyles];
  static override properties: PropertyDeclarations = {
    title: {attribute: false},
    when: {},
    tone: {},
  };

  override title = '';
  when?: string;
  tone?: string;

  #renderWhen(when: string): TemplateResult {
    const text = formatWhen(when, {locale: localeOf(this), timeZone: surfaceOf(this)?.timeZone});
    if (text === undefined) return renderWithFigures(clip(when));
    return html`<time datetime=${when} dir="auto">${text}</time>`;
  }

  protected override render(): TemplateResult {
    const tone = toTone(this.tone) ?? 'neutral';
    const when = toText(this.when).trim();
    return html`<div class="item">
      <div class="rail" part="timeline-marker" data-tone=${tone}>
        ${tone === 'neutral' ? html`<span class="dot"></span>` : renderToneMark(tone, localeOf(this))}
      </div>
      <div class="body">
        <div class="head">
          <div class="title" part="timeline-title">${renderWithFigures(this.title)}</div>
          ${when ? html`<div class="when" part="timeline-when">${this.#renderWhen(when)}</div>` : nothing}
        </div>
        ${this.text ? html`<div class="text" part="timeline-text">${this.renderText()}</div>` : nothing}
      </div>
    </div>`;
  }
}
