import type {Attributes} from '../../base/attributes.js';
import {A2uiCheckBox} from '../../basic/check-box/check-box.js';
import {switchStyles} from './switch.styles.js';

/**
 * A setting that is on or off: a native checkbox in the role of a switch.
 *
 * @tag a2ui-switch
 * @csspart choice - The line that holds the switch and its text.
 * @csspart switch - The `<input>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a boolean.
 */
export class A2uiSwitch extends A2uiCheckBox {
  static override tag = 'a2ui-switch';
  static override parts = ['choice', 'switch', 'message'];
  static override styles = [A2uiCheckBox.styles, switchStyles];

  protected override get controlAttributes(): Attributes {
    return {...super.controlAttributes, role: 'switch', part: 'switch'};
  }
}
