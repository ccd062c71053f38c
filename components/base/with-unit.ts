/** These follow a number with no space. */
const CLOSE_UNIT = /^[%‰°′″×]/;

/** A number that has been written out, and its unit, with no break between them. */
export function withUnit(number: string, unit = ''): string {
  const name = unit.trim();
  return !name || CLOSE_UNIT.test(name) ? number + name : `${number}\u00a0${name}`;
}
