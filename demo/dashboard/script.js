// Stands in for a model. Like one, it sees only the prompt and answers with text.
import {createSurface, extendedCatalog, updateComponents} from 'a2ui-surface/agent';
import {block} from '../shared/model.js';

const dollars = {format: 'currency', currency: 'USD', decimals: 0};
const value = {path: '/statValue'};
const points = {path: '/points'};

/** For each topic of a request, the props of a StatCard and of a Chart. */
const LAYOUTS = {
  'one-year return': [
    {label: '1-Year Return', value, format: 'percent', decimals: 2, description: {path: '/note'}},
    {
      type: 'line',
      title: 'Growth of $10,000',
      data: points,
      xKey: 'month',
      series: [
        {key: 'fund', label: 'Fund'},
        {key: 'index', label: 'Index'},
      ],
      ...dollars,
    },
  ],
  inflow: [
    {
      label: 'Inflow this month',
      value,
      ...dollars,
      change: {path: '/change'},
      description: 'vs last month',
    },
    {
      type: 'bar',
      title: 'Monthly inflow',
      data: points,
      xKey: 'month',
      series: [{key: 'inflow', label: 'Inflow'}],
      ...dollars,
    },
  ],
  holdings: [
    {label: 'Assets', value, ...dollars, description: 'Across all sectors'},
    {
      type: 'doughnut',
      title: 'Holdings by sector',
      data: {path: '/sectors'},
      xKey: 'sector',
      ...dollars,
    },
  ],
};

export function script({request}) {
  const topic = Object.keys(LAYOUTS).find((each) => request.includes(each));
  const [stat, chart] = LAYOUTS[topic];
  return block([
    createSurface('stat', extendedCatalog),
    createSurface('chart', extendedCatalog),
    updateComponents('stat', [{id: 'root', component: 'StatCard', ...stat}]),
    updateComponents('chart', [
      {id: 'root', component: 'Card', child: 'plot'},
      {id: 'plot', component: 'Chart', height: 300, ...chart},
    ]),
  ]);
}
