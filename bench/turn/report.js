import {countTokens} from 'gpt-tokenizer/encoding/o200k_base';
import {cell, number, table} from '../lib/report.js';
import {sum, summarize} from '../lib/statistics.js';
import {TOKENS_PER_SECOND} from './replay.js';

const FIGURES = {
  tokensFromBlock: 'Tokens from the start of the block to first content',
  msFromBlock: 'The same in ms',
  tokensFromRequest: 'Tokens from the request to first content',
  msFromRequest: 'The same in ms',
  msUntilUsable: 'From the request until it can be used, ms',
};

const tokensIn = (results) =>
  results.length ? `${number(sum(results.map(({tokens}) => tokens)))} in ${results.length}` : '';

/** What a contender's cell holds in each row, as `[title, cell]`. */
function columnOf({name, prompt}, lines) {
  const resultsIn = (some) => some.flatMap(({results}) => results[name] ?? []);
  const all = resultsIn(lines);
  const valid = all.filter(({isValid}) => isValid);
  const shared = resultsIn(lines.filter(({isShared}) => isShared));
  const timed = Object.entries(FIGURES).map(([key, title]) => {
    const samples = valid.map((result) => result[key]);
    return [title, samples.length ? cell(summarize(samples)) : ''];
  });
  return [
    ['Output tokens, in the replies to the first twelve requests', tokensIn(shared)],
    ['Output tokens, in all replies', tokensIn(all)],
    ['Prompt tokens', number(countTokens(prompt))],
    ...timed,
    ['Valid with no repair call', `${valid.length} of ${all.length}`],
  ];
}

export function render(contenders, lines) {
  const columns = contenders.map((contender) => columnOf(contender, lines));
  const rows = columns[0].map(([title], row) => [title, ...columns.map((each) => each[row][1])]);
  const invalid = contenders.flatMap(({name, title}) => {
    const failed = lines.filter(({results}) => results[name]?.isValid === false);
    return failed.length
      ? `Not valid for ${title}: ${failed.map((line) => line.title).join(', ')}.`
      : [];
  });
  return [
    table(['', ...contenders.map(({title}) => title)], rows),
    `Replayed at ${TOKENS_PER_SECOND} tokens a second (o200k). Only valid replies are timed.`,
    ...invalid,
  ].join('\n\n');
}
