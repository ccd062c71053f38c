import {times} from './random.js';

/** Stands where the text may be cut. */
const GAP = '§';
const MARK_LENGTH = ' zq000z'.length;

const wrap = (before, {source, plain}, after = '') => ({source: before + source + after, plain});
const join = (parts, separator) => ({
  source: parts.map((part) => part.source).join(separator),
  plain: parts.map((part) => part.plain).join(' '),
});

function words(random, min, max) {
  const text = random.words(min, max).replace(/\w+/g, `$&${GAP}`);
  return {source: text, plain: text};
}

function line(random, phrases) {
  const styles = [
    ['**', '**'],
    ['*', '*'],
    ['`', '`'],
    ['[', '](https://example.com/page)'],
  ];
  return join(
    times(phrases, () => {
      const [before, after] = random.pick(styles);
      return random.chance(0.3) ? wrap(before, words(random, 1, 3), after) : words(random, 3, 9);
    }),
    ' ',
  );
}

const BLOCKS = [
  ...Array(3).fill((random) => line(random, random.int(3, 10))),
  (random) => wrap(random.pick(['## ', '### ']), words(random, 2, 5)),
  (random) =>
    join(
      times(random.int(2, 6), () => wrap('- ', line(random, random.int(1, 2)))),
      '\n',
    ),
  (random) =>
    join(
      times(random.int(2, 5), (index) => wrap(`${index + 1}. `, line(random, 1))),
      '\n',
    ),
  (random) => wrap('> ', line(random, random.int(1, 4))),
  (random) =>
    wrap(
      '```\n',
      join(
        times(random.int(2, 5), () => words(random, 2, 6)),
        '\n',
      ),
      '\n```',
    ),
];

/**
 * About `length` characters of markdown, the `texts` that it shows, and `markCount` evenly spread
 * `marks`, the last at its end.
 */
export function markdown(random, length, markCount) {
  const nextBlock = random.mix(BLOCKS);
  const blocks = [];
  let size = markCount * MARK_LENGTH;
  while (size < length) {
    const block = nextBlock()(random);
    blocks.push(block);
    size += block.source.replaceAll(GAP, '').length + '\n\n'.length;
  }
  const {source, plain} = join([...blocks, words(random, 2, 5)], '\n\n');
  const gapCount = source.split(GAP).length - 1;
  const marks = times(markCount, () => random.mark());
  const markAt = new Map(
    marks.map((mark, index) => [Math.ceil(((index + 1) * gapCount) / markCount), ` ${mark}`]),
  );
  function fill(text) {
    let gapsSeen = 0;
    return text.replaceAll(GAP, () => {
      gapsSeen++;
      return markAt.get(gapsSeen) ?? '';
    });
  }
  return {source: fill(source), texts: fill(plain).match(/(\S+\s*){1,12}/g), marks};
}
