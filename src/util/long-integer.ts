const SIXTEEN_DIGITS = /^-?[1-9]\d{15,}$/;
/** A number holds 15 digits for sure, and is written without an exponent up to 21. */
const ROUND_AMOUNT = /^-?(?=\d{0,21}$)\d{15}0*$/;

/**
 * Whether the text is an integer that a number cannot be trusted with, such as a 64-bit id. A round
 * amount such as 10^18 is none, since its digits come back from a number as they are.
 */
export function isLongInteger(text: unknown): text is string {
  if (typeof text !== 'string' || !SIXTEEN_DIGITS.test(text)) return false;
  return !Number.isSafeInteger(Number(text)) && !ROUND_AMOUNT.test(text);
}
