import {type CSSResult, unsafeCSS} from 'lit';

/** Markdown starts a list at nine digits at most, and may count on from there. */
const DIGITS = [3, 4, 5, 6, 7, 8, 9, 10];

/**
 * Copies `data-digits` into `--_digits`, so that a list can leave room for its longest number.
 * `selectorFor` is given the attribute's selector.
 */
export function digitRules(selectorFor: (hasDigits: string) => string): CSSResult {
  const rules = DIGITS.map(
    (digits) => `${selectorFor(`[data-digits='${digits}']`)}{--_digits:${digits}}`,
  );
  return unsafeCSS(rules.join(''));
}
