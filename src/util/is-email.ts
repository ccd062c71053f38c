/** RFC 5321's bound on an address. */
const LONGEST_ADDRESS = 254;
const LOCAL_WORD = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_LABEL = /^(?!-)[\p{L}\p{M}\p{N}-]{1,63}(?<!-)$/u;
const TOP_LEVEL_LABEL = /^\p{L}./u;

/** Whether the text is one address with a dotted domain, in any script. */
export function isEmail(text: string): boolean {
  if (text.length > LONGEST_ADDRESS) return false;
  const parts = text.split('@');
  if (parts.length !== 2) return false;
  const [local, domain] = parts;
  const labels = domain.split('.');
  return (
    local.split('.').every((word) => LOCAL_WORD.test(word)) &&
    labels.length > 1 &&
    labels.every((label) => DOMAIN_LABEL.test(label)) &&
    TOP_LEVEL_LABEL.test(labels[labels.length - 1])
  );
}
