// Which files a FileUpload takes, and how it puts its limits into words.
import {uploadLabel} from './upload-labels.js';

/** More files than this with one fault are named in one sentence. */
const MOST_SENTENCES = 3;
const LABELS_FOR_MANY = {
  wrongType: 'wrongTypes',
  tooLarge: 'tooLargeFiles',
  emptyFile: 'emptyFiles',
} as const;
const SIZE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte'];
/** What comes up to a subtype's last dot, and a suffix such as `+xml`. */
const SUBTYPE_AFFIXES = /^.*\.|\+.*$/g;

type Fault = keyof typeof LABELS_FOR_MANY;

export interface FileRules {
  accept: string;
  maxSize: number | undefined;
  /** The most files that the field holds. */
  maxFiles: number;
  /** How many more it takes now. */
  room: number;
}

function patternsOf(accept: string): string[] {
  return accept
    .toLowerCase()
    .split(',')
    .map((pattern) => pattern.trim())
    .filter(Boolean);
}

function matches(file: File, pattern: string): boolean {
  if (pattern === '*' || pattern === '*/*') return true;
  if (pattern.endsWith('/*')) return file.type.startsWith(pattern.slice(0, -1));
  if (pattern.includes('/')) return file.type === pattern;
  const extension = pattern.replace(/^\*?\./, '');
  return file.name.toLowerCase().endsWith(`.${extension}`);
}

/** The picker treats `accept` as a hint and a drop ignores it, so every file is checked here. */
function isAccepted(file: File, accept: string): boolean {
  const patterns = patternsOf(accept);
  return !patterns.length || patterns.some((pattern) => matches(file, pattern));
}

function describePattern(pattern: string, locale: string): string {
  const [family, subtype = family] = pattern.split('/');
  if (subtype !== '*') return subtype.replace(SUBTYPE_AFFIXES, '').toUpperCase();
  const hasLabel = family === 'image' || family === 'video' || family === 'audio';
  return hasLabel ? uploadLabel(locale, `${family}Files`) : family;
}

/** `accept` as people say it: `image/png,.pdf` is "PNG, PDF". Blank if any type will do. */
function describeAccept(accept: string, locale: string): string {
  const names = new Set(patternsOf(accept).map((pattern) => describePattern(pattern, locale)));
  return names.has('*') ? '' : [...names].join(', ');
}

/** Limits are written both as 5,000,000 and as 5 × 1024², and both are meant as "5 MB". */
export function formatSize(bytes: number, locale: string): string {
  const isBinary = bytes % 1024 === 0 && bytes % 1000 !== 0;
  const base = isBinary ? 1024 : 1000;
  const power = SIZE_UNITS.findLastIndex((_, index) => index === 0 || bytes >= base ** index);
  return (bytes / base ** power).toLocaleString(locale, {
    style: 'unit',
    unit: SIZE_UNITS[power],
    unitDisplay: power === 0 ? 'long' : 'short',
    maximumFractionDigits: 1,
  });
}

/** Such as "Images, PDF · up to 5 MB". */
export function describeLimits({accept, maxSize}: FileRules, locale: string): string {
  const types = describeAccept(accept, locale);
  const size = maxSize ? uploadLabel(locale, 'upTo', {size: formatSize(maxSize, locale)}) : '';
  return [types, size].filter(Boolean).join(' · ');
}

function faultOf(file: File, {accept, maxSize}: FileRules): Fault | undefined {
  if (!isAccepted(file, accept)) return 'wrongType';
  if (maxSize && file.size > maxSize) return 'tooLarge';
  return file.size === 0 ? 'emptyFile' : undefined;
}

function describeFault(fault: Fault, names: string[], rules: FileRules, locale: string): string[] {
  const limits = {
    types: describeAccept(rules.accept, locale),
    size: formatSize(rules.maxSize ?? 0, locale),
  };
  if (names.length > MOST_SENTENCES) {
    return [uploadLabel(locale, LABELS_FOR_MANY[fault], {...limits, names: names.join(', ')})];
  }
  return names.map((name) => uploadLabel(locale, fault, {...limits, name}));
}

/** Picks the files to upload, and names each of the others with why it is refused. */
export function screenFiles(
  files: readonly File[],
  rules: FileRules,
  locale: string,
): {accepted: File[]; refusals: string[]} {
  const accepted: File[] = [];
  const namesByFault = new Map<Fault, string[]>();
  for (const file of files) {
    const fault = faultOf(file, rules);
    if (!fault) accepted.push(file);
    else if (namesByFault.has(fault)) namesByFault.get(fault)?.push(file.name);
    else namesByFault.set(fault, [file.name]);
  }
  const refusals = [...namesByFault].flatMap(([fault, names]) =>
    describeFault(fault, names, rules, locale),
  );
  const surplus = accepted.splice(rules.room);
  if (surplus.length) {
    const names = surplus.map(({name}) => name).join(', ');
    refusals.push(uploadLabel(locale, 'tooManyFiles', {names, count: rules.maxFiles}));
  }
  return {accepted, refusals};
}
