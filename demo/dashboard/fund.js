// A made-up fund. Its figures move a little on every request, as a live source's would.

const MONTHS = 12;
const INVESTED = 10_000;

/** A value for the start of each of the last months, from `start`. */
function walk(start, drift) {
  const now = new Date();
  let value = start;
  return Array.from({length: MONTHS + 1}, (_, index) => {
    if (index > 0) value *= 1 + drift + (Math.random() - 0.5) * drift * 3;
    const firstDay = new Date(Date.UTC(now.getFullYear(), now.getMonth() - MONTHS + index));
    return {month: firstDay.toISOString().split('T')[0], value};
  });
}

const round = (value) => Math.round(value * 100) / 100;
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

function oneYearReturn() {
  const fund = walk(INVESTED, 0.011);
  const index = walk(INVESTED, 0.007);
  const returnOf = (points) => points.at(-1).value / INVESTED - 1;
  const indexPercent = (returnOf(index) * 100).toFixed(1);
  return {
    stat: {statValue: returnOf(fund), note: `The index returned ${indexPercent}%`},
    chart: {
      points: fund.map(({month, value}, position) => ({
        month,
        fund: round(value),
        index: round(index[position].value),
      })),
    },
  };
}

function inflows() {
  const points = walk(1_800_000, 0.05)
    .slice(1)
    .map(({month, value}) => ({month, inflow: Math.round(value)}));
  const [before, last] = points.slice(-2).map(({inflow}) => inflow);
  return {stat: {statValue: last, change: round((last / before - 1) * 100)}, chart: {points}};
}

function holdings() {
  const sectors = Object.entries({
    Technology: 130,
    Health: 85,
    Industry: 70,
    Finance: 55,
    Energy: 30,
  }).map(([sector, millions]) => ({
    sector,
    amount: Math.round(millions * 1e6 * (0.9 + Math.random() * 0.2)),
  }));
  return {stat: {statValue: sum(sectors, 'amount')}, chart: {sectors}};
}

/** The kinds of question. The model sees `kind` and `example`, never what `values` computes. */
export const QUESTIONS = new Map([
  [
    'return',
    {
      kind: "The fund's one-year return as a fraction, and the growth of $10,000 beside an index",
      example: {
        stat: {statValue: 0.1, note: 'A comparison'},
        chart: {points: [{month: '2020-01-01', fund: 10_000, index: 10_000}]},
      },
      values: oneYearReturn,
    },
  ],
  [
    'inflows',
    {
      kind: "This month's inflow in USD with its change in percent, and the inflow of each month",
      example: {
        stat: {statValue: 1000, change: 5},
        chart: {points: [{month: '2020-01-01', inflow: 1000}]},
      },
      values: inflows,
    },
  ],
  [
    'holdings',
    {
      kind: "The fund's assets in USD, and each sector's share of the holdings",
      example: {stat: {statValue: 1000}, chart: {sectors: [{sector: 'A sector', amount: 1000}]}},
      values: holdings,
    },
  ],
]);
