// The verdict, and the list of problems under the editor.
import {html, nothing, render} from 'lit';

const MOST_LISTED = 100;
/** A problem with the data quotes a path, or the name of a result. */
const ABOUT_DATA = /"\$?\/|\bresults?\b/;

const counted = (count, noun) => (count ? `${count} ${noun}${count === 1 ? '' : 's'}` : []);

/** A fault that shows only while drawing has no pointer, but names its component. */
function placeDrawingFault(error, reading) {
  const isNamed = (id) => error.message.startsWith(`In component ${JSON.stringify(id)}`);
  const {from = 0, to = 0} = reading.placeOfRecord(error.surfaceId, isNamed)?.mark ?? {};
  return {...error, severity: 'error', from, to};
}

function showVerdict(problems, isBlank) {
  const errorCount = problems.filter(({severity}) => severity === 'error').length;
  const counts = [counted(errorCount, 'error'), counted(problems.length - errorCount, 'warning')];
  const verdict = document.querySelector('#verdict');
  verdict.textContent = counts.flat().join(', ') || (isBlank ? 'Empty' : 'Valid');
  verdict.classList.toggle('error', errorCount > 0);
  verdict.classList.toggle('warning', !errorCount && problems.length > 0);
}

const problemItem = (problem, panes) => html`
  <li class=${problem.severity}>
    <button @click=${() => panes.select(problem)}>
      <span class="line">
        ${problem.pane ? 'Results, line' : 'Line'} ${panes.editorOf(problem).lineAt(problem.from)}
        <small>${problem.severity}</small>
      </span>
      <span>${problem.message} <code>${problem.path}</code></span>
    </button>
  </li>
`;

const resultsHint = (panes) => html`
  <li class="hint">
    <button @click=${() => panes.select({pane: 'results', from: 0, to: 0})}>
      If this reply binds to a tool’s result, paste that under Tool results.
    </button>
  </li>
`;

let listed = {};

/** Lists the problems of `reading`, and the faults that showed while it was drawn. */
export function showProblems(reading, drawingFaults, panes) {
  const faults = JSON.stringify(drawingFaults);
  // Marking the same problems again would close the tooltip under the pointer.
  if (listed.reading === reading && listed.faults === faults) return;
  listed = {reading, faults};

  const placedFaults = drawingFaults.map((error) => placeDrawingFault(error, reading));
  const all = [...reading.problems, ...placedFaults].sort((a, b) => a.from - b.from);
  const first = all.slice(0, MOST_LISTED);
  panes.markProblems(first);
  showVerdict(all, !reading.text.trim());

  const more = all.length - first.length;
  const isAboutData = all.some(({message}) => ABOUT_DATA.test(message));
  const mayLackResults = isAboutData && reading.notation && !reading.data;
  const list = document.querySelector('#problems');
  list.hidden = all.length === 0;
  render(
    [
      first.map((problem) => problemItem(problem, panes)),
      more ? html`<li class="hint"><p>Mend these to see ${more} more.</p></li>` : nothing,
      mayLackResults ? resultsHint(panes) : nothing,
    ],
    list,
  );
}
