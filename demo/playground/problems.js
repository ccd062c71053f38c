// Ties each fault to its place in the text, and lists them.
import {Engine} from 'a2ui-surface';
import {html, render} from 'lit';
import {kindOf} from './source.js';

const MOST_PROBLEMS = 100;

/** An error does not name its message, so an engine off screen takes them one at a time. */
export function checkMessages(entries, lenient) {
  const engine = new Engine({lenient});
  return entries
    .flatMap((entry) => engine.process([entry.message]).map((error) => ({error, entry})))
    .slice(0, MOST_PROBLEMS)
    .map(({error, entry}) => ({...error, ...entry.mark(error.path)}));
}

/** A fault that shows only while drawing has no pointer, but names its component. */
export function placeDrawingFault(entries, error) {
  for (const {message, mark} of entries.toReversed()) {
    const {surfaceId, components} = message?.[kindOf(message)] ?? {};
    if (surfaceId !== error.surfaceId || !Array.isArray(components)) continue;
    const index = components.findLastIndex((record) =>
      error.message.startsWith(`In component ${JSON.stringify(record?.id)}`),
    );
    if (index >= 0) return {...error, ...mark(`/components/${index}`)};
  }
  return {...error, from: 0, to: 0};
}

function verdictOn(count) {
  if (count === 0) return 'Valid';
  if (count === 1) return '1 problem';
  return count < MOST_PROBLEMS ? `${count} problems` : `${MOST_PROBLEMS}+ problems`;
}

const problemItem = (problem, editor) => html`
  <li>
    <button @click=${() => editor.select(problem)}>
      <span class="line">Line ${editor.lineAt(problem.from)}</span>
      <span>${problem.message} <code>${problem.path}</code></span>
    </button>
  </li>
`;

export function showProblems(problems, editor) {
  editor.markProblems(problems);

  const verdict = document.querySelector('#verdict');
  verdict.textContent = verdictOn(problems.length);
  verdict.classList.toggle('failing', problems.length > 0);

  const list = document.querySelector('#problems');
  const items = problems.map((problem) => problemItem(problem, editor));
  list.hidden = items.length === 0;
  render(items, list);
}
