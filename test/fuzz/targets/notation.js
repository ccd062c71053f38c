// However an answer is cut, and whatever is wrong with it, a strict client takes each message, and
// the verdict and the surface are those of reading it whole.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {withReview} from '../../../src/agent/read-output.ts';
import {AnswerReader} from '../../../src/notation/answer-reader.ts';
import {answerData as data, answers, chunkSizes, cut} from '../../support/answers.js';
import {Session, StrictClient} from '../../support/notation.js';

const PIECES = [
  ...'()[]{},"\'“`\\$/?:=+-!#_.;<\n\r é🙂',
  ...['${', '"""', '```', '/*', '*/', 'r"', '\\u', '&&', '||', '1e', 'root', 'part', '__proto__'],
  ...['<a2ui>', '</a2ui>', '<a2ui-json>', '\nsurface("s")\n', '\nroot = ', '_template(', '$/shop'],
];
const edit = fc.record({at: fc.nat(), dropped: fc.nat(3), piece: fc.constantFrom('', ...PIECES)});

function damage(text, {at, dropped, piece}) {
  const start = at % text.length;
  return text.slice(0, start) + piece + text.slice(start + dropped);
}

const verdictOf = ({faults, repairs, parts}) => ({faults, repairs, parts});

export default fc.property(
  answers({isExtended: true}),
  fc.array(edit, {maxLength: 3}),
  chunkSizes,
  (sound, edits, sizes) => {
    const text = edits.reduce(damage, sound);
    const whole = AnswerReader.read(text, withReview({data}));
    if (!edits.length) assert.deepEqual(whole.faults, []);

    const session = new Session({data});
    for (const chunk of cut(text, sizes)) session.push(chunk);
    assert.deepEqual(verdictOf(session.end().reader), verdictOf(whole));
    if (whole.faults.length) session.withdraw();
    else session.finish();
    const expected = new StrictClient(whole.faults.length ? [] : whole.messages);
    assert.deepEqual(session.client.surfaces, expected.surfaces);
  },
);
