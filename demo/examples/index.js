// The gallery. An example is a file in this folder, or the text that its `generate` returns.
// `today` is the day on which an example's dates were right; they are moved on from it to the
// reader's day. `results` is a file of tool results. Every name in them is made up.
import {partsStore} from './parts-store.js';

export const groups = {
  Forms: [
    {
      id: 'cabin-booking',
      today: '2027-06-04',
      title: 'Cabin booking',
      about: 'Inputs write to the data model, and the summary line follows them.',
    },
    {
      id: 'membership',
      title: 'Membership',
      about: 'Checks hold the action back until every field is right. Press Join to see them.',
    },
    {
      id: 'greenhouse',
      title: 'Greenhouse settings',
      about: 'Tabs and a dialog, in the colour that the agent asked for.',
    },
    {
      id: 'repair-request',
      today: '2027-04-09',
      title: 'Repair request',
      about: 'A file upload. Here the files stay in the page, and only references are sent.',
    },
  ],
  // These are compiled from model-written replies to the requests in corpus/requests, and then edited.
  'Everyday screens': [
    {
      id: 'contact',
      title: 'Contact form',
      about: 'A Select, kinds of text field, and checks that need no message.',
    },
    {
      id: 'pricing',
      title: 'Pricing',
      about: 'A Grid of Cards, one with a tone, and a table of features.',
    },
    {
      id: 'settings',
      title: 'Settings',
      about: 'Switches in tabs. One of them reveals a choice.',
    },
    {
      id: 'shipping-address',
      title: 'Shipping address',
      about: 'A searchable Select. The company’s fields are checked and sent only while they show.',
    },
    {
      id: 'refund-steps',
      title: 'Refund in steps',
      about: 'Each step is checked before the next, and the total follows what is ticked.',
    },
    {
      id: 'deploy-approval',
      title: 'Deploy approval',
      about: 'Facts, Badges, an Alert and a danger Button.',
    },
    {
      id: 'faq',
      title: 'Questions',
      about: 'An Accordion, and Suggestions to go on with.',
    },
    {
      id: 'orders',
      today: '2027-01-04',
      title: 'Orders',
      about: 'Rows to tick, and a button that needs at least one.',
    },
    {
      id: 'revenue',
      today: '2026-12-31',
      title: 'Revenue',
      about: 'Key figures, one of them computed, and a stacked chart.',
    },
    {
      id: 'hotels',
      title: 'Hotels',
      about: 'A Carousel from a template, with ratings and conditional badges.',
    },
    {
      id: 'parcel',
      today: '2027-01-04',
      title: 'Parcel',
      about: 'Progress, and a Timeline that is sorted on the page.',
    },
    {
      id: 'account',
      today: '2027-01-04',
      title: 'Customer summary',
      about: 'One list, counted, filtered and sorted in several places.',
    },
  ],
  Lists: [
    {
      id: 'ferry-times',
      today: '2027-05-07',
      title: 'Ferry times',
      about: 'One template draws every row, and each button sends its own row’s data.',
    },
    {
      id: 'plant-shelf',
      title: 'Plant shelf',
      about: 'A horizontal list of cards, with pictures and prices from the data model.',
    },
    {
      id: 'packing-list',
      title: 'Packing list',
      about: 'A template inside a template, with inputs bound to relative paths.',
    },
    {
      id: 'parts-store',
      title: '10,000 rows',
      about: 'A list this long builds only the rows around the ones in view.',
      generate: partsStore,
    },
  ],
  'Content and data': [
    {
      id: 'incident-review',
      today: '2027-03-11',
      title: 'Incident review',
      about: 'Markdown with a table, code and links, and a button that opens a page.',
    },
    {
      id: 'breathing-break',
      title: 'Breathing break',
      about: 'Video, audio, an avatar and a numbered list.',
    },
    {
      id: 'solar-roof',
      title: 'Solar roof',
      about: 'Stat cards and a chart from the extended catalog. The chips set the chart’s type.',
    },
    {
      id: 'open-invoices',
      today: '2027-02-01',
      title: 'Open invoices',
      about: 'A chart and a sortable table that read the same rows.',
    },
  ],
  Protocol: [
    {
      id: 'day-out',
      title: 'A streamed plan',
      about: 'Ten messages in JSON Lines. Play them, or step through one at a time.',
      file: 'day-out.jsonl',
    },
    {
      id: 'bakery-reply',
      title: 'A model’s reply',
      about: 'Prose and the notation, bound to what is under Tool results.',
      file: 'replies/bakery.txt',
      results: 'replies/bakery-results.json',
    },
    {
      id: 'faulty',
      title: 'Faulty messages',
      about:
        'Four mistakes. Strict mode rejects each faulty message; lenient mode shows what it can.',
    },
    {
      id: 'library-loans',
      title: 'A2UI v0.8',
      about: 'The older wire format, on the same engine and the same elements.',
    },
    {
      id: 'film-night',
      title: 'A2UI 1.0',
      about: 'A whole surface in one message, with @index, a placeholder and slider steps.',
    },
  ],
};

export const examples = Object.values(groups).flat();

const DATE = /(?<=")\d{4}-\d\d-\d\d(?=["T])/g;

/** Moves each date in `text` by the days from `writtenOn` to the reader's today. */
function withDatesMoved(text, writtenOn) {
  const now = new Date();
  const shift = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.parse(writtenOn);
  return text.replace(DATE, (date) =>
    new Date(Date.parse(date) + shift).toISOString().slice(0, 10),
  );
}

/** An example's text. Its file is `ID.json` unless it names another. */
export async function readExample({id, generate, today, file = `${id}.json`}) {
  if (generate) return generate();
  const response = await fetch(`/examples/${file}`);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const text = await response.text();
  return today ? withDatesMoved(text, today) : text;
}
