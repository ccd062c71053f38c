// Writes components/basic/icon/icons.compiled.js: each icon of the basic catalog as one path.
// The drawings are Lucide's (ISC licence).
import {readFileSync, writeFileSync} from 'node:fs';

const drawings = JSON.parse(
  readFileSync(new URL(import.meta.resolve('lucide-static/icon-nodes.json')), 'utf8'),
);

/** Lucide's name for each icon of the catalog. */
const CATALOG_OUTLINES = {
  accountCircle: 'circle-user',
  add: 'plus',
  arrowBack: 'arrow-left',
  arrowForward: 'arrow-right',
  attachFile: 'paperclip',
  calendarToday: 'calendar',
  call: 'phone',
  camera: 'camera',
  check: 'check',
  close: 'x',
  delete: 'trash',
  download: 'download',
  edit: 'pencil',
  event: 'calendar-check',
  error: 'circle-exclamation-point',
  fastForward: 'fast-forward',
  favorite: 'heart',
  favoriteOff: 'heart',
  folder: 'folder',
  help: 'circle-question-mark',
  home: 'house',
  info: 'info',
  locationOn: 'map-pin',
  lock: 'lock',
  lockOpen: 'lock-open',
  mail: 'mail',
  menu: 'menu',
  moreVert: 'ellipsis-vertical',
  moreHoriz: 'ellipsis',
  notificationsOff: 'bell-off',
  notifications: 'bell',
  pause: 'pause',
  payment: 'credit-card',
  person: 'user',
  phone: 'phone',
  photo: 'image',
  play: 'play',
  print: 'printer',
  refresh: 'rotate-cw',
  rewind: 'rewind',
  search: 'search',
  send: 'send-horizontal',
  settings: 'settings',
  share: 'share-2',
  shoppingCart: 'shopping-cart',
  skipNext: 'skip-forward',
  skipPrevious: 'skip-back',
  star: 'star',
  starHalf: 'star',
  starOff: 'star',
  stop: 'square',
  upload: 'upload',
  visibility: 'eye',
  visibilityOff: 'eye-off',
  volumeDown: 'volume-1',
  volumeMute: 'volume',
  volumeOff: 'volume-x',
  volumeUp: 'volume-2',
  warning: 'triangle-exclamation-point',
};

/** Not in the catalog, but a bound name can be anything, and agents often use these for figures. */
const EXTRA_OUTLINES = {
  arrowUpward: 'arrow-up',
  arrowDownward: 'arrow-down',
  trendingUp: 'trending-up',
  trendingDown: 'trending-down',
  priorityHigh: 'circle-exclamation-point',
};

/** The "on" half of a pair is solid. */
const FILLS = {favorite: 'heart', star: 'star', starHalf: 'star-half'};

/** A path's first move: its letter, its point, and any number that follows without a command. */
const FIRST_MOVE = /^(m)((?:[ ,]?-?\d*\.?\d+){2}(?!\d))(?=([^a-z])?)/i;

/** A path's first move is absolute even in lower case, but not once it follows another path. */
function path({d}) {
  return d.replace(FIRST_MOVE, (_, letter, point, nextNumber) => {
    const goesOnRelatively = letter === 'm' && nextNumber !== undefined;
    return goesOnRelatively ? `M${point}l` : `M${point}`;
  });
}

function ellipse({cx, cy, r, rx = r, ry = r}) {
  const half = (across) => `a${rx} ${ry} 0 1 0 ${across} 0`;
  return `M${cx - rx} ${cy}${half(2 * rx)}${half(-2 * rx)}`;
}

function rect({x, y, width, height, rx: radius = 0}) {
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  const corner = (dx, dy) => `a${radius} ${radius} 0 0 1 ${dx} ${dy}`;
  return [
    `M${Number(x) + Number(radius)} ${y}`,
    `h${across}${corner(radius, radius)}`,
    `v${down}${corner(-radius, radius)}`,
    `h${-across}${corner(-radius, -radius)}`,
    `v${-down}${corner(radius, -radius)}`,
    'z',
  ].join('');
}

/** Turns the attributes of each SVG shape into path data. */
const SHAPES = {
  path,
  rect,
  ellipse,
  circle: ellipse,
  line: ({x1, y1, x2, y2}) => `M${x1} ${y1} ${x2} ${y2}`,
  polyline: ({points}) => `M${points}`,
  polygon: ({points}) => `M${points}z`,
};

/** Two decimals are a hundredth of a pixel at the usual size. */
const DECIMALS = 2;
/** No space is needed after a command, before a minus, or between two fractions. */
const NEEDLESS_SPACE = /(?<=[a-z]) | (?=-)|(?<=\.\d+) (?=\.)/gi;

/** The space in front keeps the number apart from the one before, should it lose its point. */
function shortenFraction(text) {
  const rounded = Number(Number(text).toFixed(DECIMALS));
  return ` ${rounded}`.replace(' 0.', ' .');
}

function shorten(data) {
  return data
    .replace(/\d*\.\d+/g, shortenFraction)
    .replace(/- /g, '-')
    .replace(/ +/g, ' ')
    .replace(NEEDLESS_SPACE, '');
}

function pathDataOf(lucideName) {
  const shapes = drawings[lucideName];
  if (!shapes) throw new Error(`lucide-static has no icon named "${lucideName}".`);
  return shorten(shapes.map(([shape, attributes]) => SHAPES[shape](attributes)).join(''));
}

function tableOf(icons) {
  const entries = Object.entries(icons).map(([name, lucideName]) => [name, pathDataOf(lucideName)]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

function write(extension, lines) {
  const file = new URL(`../components/basic/icon/icons.compiled.${extension}`, import.meta.url);
  writeFileSync(file, `${lines.join('\n')}\n`);
}

write('js', [
  '/*! Icons: Lucide, ISC licence, https://lucide.dev/license */',
  `export const outlines = ${tableOf({...CATALOG_OUTLINES, ...EXTRA_OUTLINES})};`,
  `export const fills = ${tableOf(FILLS)};`,
]);
write('d.ts', [
  'export const outlines: Record<string, string>;',
  'export const fills: Record<string, string | undefined>;',
]);
