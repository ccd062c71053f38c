// Writes components/basic/icon/icons.compiled.js: each icon of the basic catalog as one path, drawn by Lucide (ISC licence).
import {readFileSync, writeFileSync} from 'node:fs';

const drawings = JSON.parse(
  readFileSync(new URL(import.meta.resolve('lucide-static/icon-nodes.json')), 'utf8'),
);

/** Our name, then Lucide's where it differs. */
const OUTLINES = `accountCircle:circle-user add:plus arrowBack:arrow-left arrowForward:arrow-right attachFile:paperclip
  calendarToday:calendar call:phone camera check close:x delete:trash download edit:pencil event:calendar-check error:circle-exclamation-point
  fastForward:fast-forward favorite:heart favoriteOff:heart folder help:circle-question-mark home:house info locationOn:map-pin lock
  lockOpen:lock-open mail menu moreVert:ellipsis-vertical moreHoriz:ellipsis notificationsOff:bell-off notifications:bell pause
  payment:credit-card person:user phone photo:image play print:printer refresh:rotate-cw rewind search send:send-horizontal settings
  share:share-2 shoppingCart:shopping-cart skipNext:skip-forward skipPrevious:skip-back star starHalf:star starOff:star stop:square
  upload visibility:eye visibilityOff:eye-off volumeDown:volume-1 volumeMute:volume volumeOff:volume-x volumeUp:volume-2
  warning:triangle-exclamation-point`;
/** Not in the catalog, but a bound name can be anything, and agents often use these for figures. */
const EXTRA_OUTLINES =
  'arrowUpward:arrow-up arrowDownward:arrow-down trendingUp:trending-up trendingDown:trending-down priorityHigh:circle-exclamation-point';
/** The "on" half of a pair is solid. */
const FILLS = 'favorite:heart star starHalf:star-half';

const ellipse = ({cx, cy, r, rx = r, ry = r}) =>
  `M${cx - rx} ${cy}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

const SHAPES = {
  // A path's first move is absolute even in lower case, which stops being so once paths are joined.
  path: ({d}) =>
    d.replace(
      /^m((?:[ ,]?-?\d*\.?\d+){2}(?!\d))(?=([^a-z])?)/i,
      (move, point, more) => `M${point}${more && move[0] === 'm' ? 'l' : ''}`,
    ),
  circle: ellipse,
  ellipse,
  line: ({x1, y1, x2, y2}) => `M${x1} ${y1} ${x2} ${y2}`,
  polyline: ({points}) => `M${points}`,
  polygon: ({points}) => `M${points}z`,
  rect({x, y, width, height, rx: r = 0}) {
    const [across, down] = [width - 2 * r, height - 2 * r];
    const corner = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
    return `M${+x + +r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
  },
};

/** Two decimals are a hundredth of a pixel at the usual size. */
const shorten = (path) =>
  path
    .replace(/\d*\.\d+/g, (number) => ` ${Number((+number).toFixed(2))}`.replace(' 0.', ' .'))
    .replace(/- /g, '-')
    .replace(/ +/g, ' ')
    .replace(/(?<=[a-z]) | (?=-)|(?<=\.\d+) (?=\.)/gi, '');

function table(names) {
  const entries = names.split(/\s+/).map((pair) => {
    const [name, source = name] = pair.split(':');
    if (!drawings[source]) throw new Error(`lucide-static has no icon named "${source}".`);
    return [
      name,
      shorten(drawings[source].map(([shape, attributes]) => SHAPES[shape](attributes)).join('')),
    ];
  });
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

const write = (extension, text) =>
  writeFileSync(
    new URL(`../components/basic/icon/icons.compiled.${extension}`, import.meta.url),
    text,
  );

write(
  'js',
  `/*! Icons: Lucide, ISC licence, https://lucide.dev/license */
export const outlines = ${table(`${OUTLINES} ${EXTRA_OUTLINES}`)};
export const fills = ${table(FILLS)};
`,
);
write(
  'd.ts',
  'export const outlines: Record<string, string>;\nexport const fills: Record<string, string | undefined>;\n',
);
