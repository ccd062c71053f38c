/** Names by the code point of the first: each next name is the next character, and `-` skips one. */
const RUNS: Record<number, string> = {
  34: 'quot - - - amp apos',
  60: 'lt - gt',
  124: 'vert',
  160:
    'nbsp iexcl cent pound - yen - sect - copy - laquo - shy reg - deg plusmn sup2 sup3 - micro para middot - - - raquo ' +
    'frac14 frac12 frac34 iquest',
  215: 'times - - - - - - - szlig - - - - - - aelig',
  247: 'divide oslash',
  945: 'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho - sigma tau upsilon phi chi psi omega',
  8194: 'ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm - - - ndash mdash - - - lsquo rsquo - - ldquo rdquo - - - - bull - - - hellip',
  8364: 'euro',
  8482: 'trade',
  8592: 'larr uarr rarr darr harr',
  8722: 'minus - - - - - - - - - - - infin',
  8800: 'ne - - - le ge',
  10003: 'check - - - cross',
};
const ACCENTS: Record<string, string> = {
  grave: '\u0300',
  acute: '\u0301',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  ring: '\u030a',
  caron: '\u030c',
  cedil: '\u0327',
};
const ESCAPE_OR_ENTITY = /\\([!-/:-@[-`{-~])|&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z][a-z\d]{1,7}));/gi;

const CHARACTERS = new Map(
  Object.entries(RUNS).flatMap(([first, names]) =>
    names.split(' ').map((name, index) => [name, String.fromCodePoint(+first + index)]),
  ),
);

function named(name: string): string | undefined {
  // `eacute` is `e` with an accent, and `Omega` is the capital of `omega`.
  const accented = (name[0] + ACCENTS[name.slice(1)]).normalize();
  return accented[1]
    ? (CHARACTERS.get(name) ?? CHARACTERS.get(name.toLowerCase())?.toUpperCase())
    : accented;
}

/** Decodes escapes, numeric references, and the names that prose uses. Any other name stays as written. */
export function decode(text: string): string {
  return text.replace(
    ESCAPE_OR_ENTITY,
    (written, escaped?: string, digits?: string, name?: string) => {
      if (escaped) return escaped;
      if (name) return named(name) ?? written;
      const code = Number(`0${digits}`);
      return String.fromCodePoint(
        code && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? code : 0xfffd,
      );
    },
  );
}
