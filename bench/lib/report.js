export const number = (value) =>
  value.toLocaleString(
    'en-US',
    value >= 100 ? {maximumFractionDigits: 0} : {maximumSignificantDigits: 3},
  );

/** A median with its range and the number of runs. */
export function cell(result) {
  if (!result) return '';
  if (result.error) return result.timeLimitS ? `stopped at ${result.timeLimitS} s` : 'failed';
  const {median, min, max, samples} = result;
  return samples.length > 1
    ? `${number(median)} (${number(min)}–${number(max)}, n=${samples.length})`
    : number(median);
}

export const factor = (ratio) => (ratio === undefined ? '' : `${number(ratio)}x`);

export function verdict(reached) {
  if (reached === undefined) return '';
  return reached ? 'yes' : '**no**';
}

export const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** One line for each measurement that went wrong. A time limit is a result, shown in the table. */
export const failures = (lines) =>
  lines.flatMap(({title, results}) =>
    Object.entries(results)
      .filter(([, result]) => result.error && !result.timeLimitS)
      .map(([name, {error}]) => `- ${title}, ${name}: ${error}`),
  );
