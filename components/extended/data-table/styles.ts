import {sendMarkStyles} from '../../base/send-mark.js';
import {choiceStyles} from '../../styles/choice.styles.js';
import {baseStyles, buttonStyles, controlStyles} from '../../styles/styles.js';
import {toneStyles} from '../../styles/tone.styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {badgeStyles} from '../tone/badge-view.js';
import {progressBarStyles} from '../tone/progress-view.js';
import {barStyles} from './bar.styles.js';
import {cellStyles} from './cells.styles.js';
import {dataTableStyles} from './data-table.styles.js';
import {pinnedStyles} from './pinned.styles.js';
import {printStyles} from './print.styles.js';
import {stackedStyles} from './stacked.styles.js';

/** The shared sheets come first, so that the table's own can adjust them. */
export const tableStyles = [
  baseStyles,
  buttonStyles,
  controlStyles,
  choiceStyles,
  sendMarkStyles,
  toneStyles,
  badgeStyles,
  progressBarStyles,
  wideStyles,
  barStyles,
  dataTableStyles,
  cellStyles,
  pinnedStyles,
  stackedStyles,
  printStyles,
];
