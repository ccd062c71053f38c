const rulesOf = (accept: string): string[] =>
  accept
    .toLowerCase()
    .split(',')
    .map((rule) => rule.trim())
    .filter(Boolean);

/** The picker treats `accept` as a hint and a drop ignores it, so every file is checked against it here. */
export function isAccepted(file: File, accept: string): boolean {
  const rules = rulesOf(accept);
  return (
    !rules.length ||
    rules.some((rule) => {
      if (rule === '*' || rule === '*/*') return true;
      if (rule.endsWith('/*')) return file.type.startsWith(rule.slice(0, -1));
      return rule.includes('/')
        ? file.type === rule
        : file.name.toLowerCase().endsWith(`.${rule.replace(/^\*?\./, '')}`);
    })
  );
}

/** `accept` as people say it: `image/png,.pdf` is PNG and PDF. `nameFamily` names one such as `image/*`. */
export function describeAccept(
  accept: string,
  nameFamily: (family: string) => string | undefined,
): string {
  const names = rulesOf(accept).map((rule) => {
    const [family, subtype] = rule.split('/');
    if (subtype === '*') return nameFamily(family) ?? family;
    return (subtype ?? family).replace(/^.*\.|\+.*$/g, '').toUpperCase();
  });
  return names.includes('*') ? '' : [...new Set(names)].join(', ');
}

const UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];

/** Limits are written both as 5,000,000 and as 5 × 1024², and both are meant as "5 MB". */
export function formatSize(bytes: number, locale: string): string {
  const base = bytes % 1024 === 0 && bytes % 1000 !== 0 ? 1024 : 1000;
  const power = UNITS.findLastIndex((_, index) => index === 0 || bytes >= base ** index);
  const options = {
    style: 'unit',
    unit: UNITS[power],
    unitDisplay: power ? 'short' : 'long',
    maximumFractionDigits: 1,
  } as const;
  return (bytes / base ** power).toLocaleString(locale, options);
}
