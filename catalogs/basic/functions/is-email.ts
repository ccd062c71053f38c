/** RFC 5321's bound on an address. */
const LONGEST = 254;
const LOCAL_WORD = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_LABEL = /^(?!-)[\p{L}\p{M}\p{N}-]{1,63}(?<!-)$/u;
const TOP_LEVEL = /^\p{L}./u;

/** Whether the text is one address with a dotted domain, in any script. */
export function isEmail(text: string): boolean {
  if (text.length > LONGEST) return false;
  const [local, domain = '', surplus] = text.split('@');
  const labels = domain.split('.');
  return (
    surplus === undefined &&
    local.split('.').every((word) => LOCAL_WORD.test(word)) &&
    labels.length > 1 &&
    labels.every((label) => DOMAIN_LABEL.test(label)) &&
    TOP_LEVEL.test(labels[labels.length - 1])
  );
}
