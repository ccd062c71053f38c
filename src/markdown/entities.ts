/**
 * The entity names that prose uses. Each list starts at the code point that is its key, and goes on
 * one character a name. A `-` skips a character.
 */
const NAMES_FROM_CODE_POINT: Record<number, string> = {
  34: 'quot - - - amp apos',
  60: 'lt - gt',
  124: 'vert',
  160:
    'nbsp iexcl cent pound - yen - sect - copy - laquo - shy reg - deg plusmn sup2 sup3 - ' +
    'micro para middot - - - raquo frac14 frac12 frac34 iquest',
  215: 'times - - - - - - - szlig - - - - - - aelig',
  247: 'divide oslash',
  945:
    'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi ' +
    'rho - sigma tau upsilon phi chi psi omega',
  8194:
    'ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm - - - ndash mdash - - - lsquo rsquo - - ' +
    'ldquo rdquo - - - - bull - - - hellip',
  8364: 'euro',
  8482: 'trade',
  8592: 'larr uarr rarr darr harr',
  8722: 'minus - - - - - - - - - - - infin',
  8800: 'ne - - - le ge',
  10003: 'check - - - cross',
};

/** Combining marks, by the end of the entity names that use them: `eacute` is `e` with `acute`. */
const ACCENTS = new Map([
  ['grave', '\u0300'],
  ['acute', '\u0301'],
  ['circ', '\u0302'],
  ['tilde', '\u0303'],
  ['uml', '\u0308'],
  ['ring', '\u030a'],
  ['caron', '\u030c'],
  ['cedil', '\u0327'],
]);

const ESCAPE_OR_ENTITY = /\\([!-/:-@[-`{-~])|&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z][a-z\d]{1,7}));/gi;
const LAST_CODE_POINT = 0x10ffff;
const FIRST_SURROGATE = 0xd800;
const LAST_SURROGATE = 0xdfff;
const REPLACEMENT_CHARACTER = '\ufffd';

const CHARACTERS = new Map(
  Object.entries(NAMES_FROM_CODE_POINT).flatMap(([first, names]) =>
    names.split(' ').map((name, index) => [name, String.fromCodePoint(Number(first) + index)]),
  ),
);

function accentedLetter(name: string): string | undefined {
  const accent = ACCENTS.get(name.slice(1));
  if (!accent) return undefined;
  const composed = (name[0] + accent).normalize();
  return composed.length === 1 ? composed : undefined;
}

/** A capital, such as `Omega`, is found through its small letter. */
function namedCharacter(name: string): string | undefined {
  return (
    accentedLetter(name) ??
    CHARACTERS.get(name) ??
    CHARACTERS.get(name.toLowerCase())?.toUpperCase()
  );
}

/** `digits` is decimal, or hexadecimal after an `x`. */
function numberedCharacter(digits: string): string {
  const code = Number(`0${digits}`);
  const isSurrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
  const isCharacter = code > 0 && code <= LAST_CODE_POINT && !isSurrogate;
  return isCharacter ? String.fromCodePoint(code) : REPLACEMENT_CHARACTER;
}

function decodeOne(written: string, escaped?: string, digits?: string, name?: string): string {
  if (digits) return numberedCharacter(digits);
  if (name) return namedCharacter(name) ?? written;
  return escaped ?? written;
}

/** Decodes backslash escapes and entities. An entity whose name is unknown stays as written. */
export function decode(text: string): string {
  return text.replace(ESCAPE_OR_ENTITY, decodeOne);
}
