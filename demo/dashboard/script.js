// Stands in for a model. Like one, it sees only the prompt and answers with text.
import {block} from '../shared/model.js';

const DOLLARS = 'format="currency", currency="USD", decimals=0';

/** For each topic of a request, a StatCard and a Chart. */
const LAYOUTS = {
  'one-year return': [
    'StatCard("1-Year Return", $/statValue, "percent", decimals=2, description=$/note)',
    `Chart("line", $/points, "Growth of $10,000", "month", [{key: "fund", label: "Fund"}, {key: "index", label: "Index"}], ${DOLLARS}, height=300)`,
  ],
  inflow: [
    `StatCard("Inflow this month", $/statValue, ${DOLLARS}, change=$/change, description="vs last month")`,
    `Chart("bar", $/points, "Monthly inflow", "month", [{key: "inflow", label: "Inflow"}], ${DOLLARS}, height=300)`,
  ],
  holdings: [
    `StatCard("Assets", $/statValue, ${DOLLARS}, description="Across all sectors")`,
    `Chart("doughnut", $/sectors, "Holdings by sector", "sector", ${DOLLARS}, height=300)`,
  ],
};

export function script({request}) {
  const topic = Object.keys(LAYOUTS).find((each) => request.includes(each));
  const [stat, chart] = LAYOUTS[topic];
  return block('stat', `root = ${stat}`) + block('chart', `root = Card(${chart})`);
}
