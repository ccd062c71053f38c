/** It ends inside the value of a query parameter. */
const OPEN_PARAMETER = /\?(?:[^#]*&)?[^#&=]*=[^#&]*$/;
/** What would end a parameter or change its meaning. A value that is encoded already stays so. */
const UNSAFE = /[&#+\t\r\n]|%(?![\da-f]{2})/gi;

/** `value` as it must be written after `start`, the URL so far, in order to arrive whole. */
export function inUrl(start: string, value: string): string {
  return OPEN_PARAMETER.test(start) ? value.replace(UNSAFE, encodeURIComponent) : value;
}
