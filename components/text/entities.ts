/** Names by the code point of the first: each next name is the next character, and `-` skips one. */
const RUNS: Record<number, string> = {
  34: 'quot num dollar percnt amp apos',
  60: 'lt equals gt',
  124: 'vert',
  160: 'nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute micro para middot ' +
    'cedil sup1 ordm raquo frac14 frac12 frac34 iquest - - - - - - AElig',
  215: 'times Oslash - - - - - THORN szlig - - - - - - aelig',
  247: 'divide oslash - - - - - thorn',
  338: 'OElig oelig',
  945: 'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega',
  8194: 'ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm - - - ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip',
  8240: 'permil - prime Prime - - - - - lsaquo rsaquo',
  8364: 'euro',
  8482: 'trade',
  8592: 'larr uarr rarr darr harr',
  8656: 'lArr uArr rArr dArr hArr',
  8721: 'sum minus - - - - - - - radic - - - infin',
  8776: 'asymp',
  8800: 'ne equiv - - le ge',
  9733: 'starf star',
  9824: 'spades - - clubs - hearts diams',
  10003: 'check - - - cross',
};
const ACCENTS: Record<string, number> = {grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, ring: 0x30a, caron: 0x30c, cedil: 0x327};
const ESCAPE_OR_ENTITY = /\\([!-/:-@[-`{-~])|&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z][a-z\d]{1,7}));/gi;

let characters: Map<string, string> | undefined;

function named(name: string): string | undefined {
  characters ??= new Map(Object.entries(RUNS).flatMap(([first, names]) =>
    names.split(' ').map((entry, index) => [entry, String.fromCharCode(+first + index)])));
  // `Omega` is the capital of `omega`, and `eacute` is `e` with an accent.
  const small = characters.get(name[0].toLowerCase() + name.slice(1));
  const accent = ACCENTS[name.slice(1)];
  const accented = typeof accent === 'number' ? (name[0] + String.fromCharCode(accent)).normalize() : '';
  return characters.get(name) ?? (small && /[α-ω]/.test(small) ? small.toUpperCase() : accented.length === 1 ? accented : undefined);
}

/** Decodes escapes, numeric references, and the names that prose uses. Any other name stays as written. */
export function decode(text: string): string {
  return text.replace(ESCAPE_OR_ENTITY, (written, escaped?: string, digits?: string, name?: string) => {
    if (escaped) return escaped;
    if (name) return named(name) ?? written;
    const code = Number(`0${digits}`);
    return String.fromCodePoint(code && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? code : 0xfffd);
  });
}
