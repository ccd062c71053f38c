// Ties each fault to its place in the text, and lists them.
import {Engine} from 'a2ui-surface';
import {html, render} from 'lit';
import {kindOf} from './source.js';

const MOST_PROBLEMS = 100;

/** An error does not say which message it is about, so an engine off screen takes them one at a time. */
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

export function showProblems(problems, editor) {
  const [list, verdict] = ['#problems', '#verdict'].map((selector) =>
    document.querySelector(selector),
  );
  editor.markProblems(problems);
  const count = problems.length < MOST_PROBLEMS ? problems.length : `${MOST_PROBLEMS}+`;
  verdict.textContent = problems.length
    ? `${count} ${problems.length === 1 ? 'problem' : 'problems'}`
    : 'Valid';
  verdict.classList.toggle('failing', problems.length > 0);
  list.hidden = !problems.length;
  render(
    problems.map(
      (problem) =>
        html` <li>
          <button @click=${() => editor.select(problem)}>
            <span class="line">Line ${editor.lineAt(problem.from)}</span>
            <span>${problem.message} <code>${problem.path}</code></span>
          </button>
        </li>`,
    ),
    list,
  );
}
