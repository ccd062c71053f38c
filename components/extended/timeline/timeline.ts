import {A2uiList} from '../../basic/list/list.js';
import {timelineStyles} from './timeline.styles.js';

/**
 * A list of TimelineItems, joined by a line. A long one is built as a List is.
 *
 * @tag a2ui-timeline
 * @slot - The items.
 * @csspart timeline - The element itself.
 */
export class A2uiTimeline extends A2uiList {
  static override tag = 'a2ui-timeline';
  static override hostPart = 'timeline';
  static override hostStyles = timelineStyles;
}
