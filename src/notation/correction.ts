import {ModelOutputReader} from '../protocol/framing/model-output.js';
import {JsonBlock} from './json-block.js';
import {commandIn, SURFACE, textArgument} from './notation-block.js';
import type {Statement} from './syntax/nodes.js';
import {StatementReader} from './syntax/statement-reader.js';

/** What a model answers when it is asked to mend its faults. */
export interface Correction {
  /** Each with the id that a `surface(...)` before it names. */
  readonly statements: {statement: Statement; surfaceId: string | undefined}[];
  readonly jsonBlocks: JsonBlock[];
}

const TAG = /<a2ui[\s>-]/;
/** From the first line that starts a statement, up to a fence. */
const STATEMENTS = /^[ \t]*(?:(?:[\p{L}_$][\p{L}\p{N}_/-]*) *=|surface\()[^]*?(?=^```|(?![^]))/mu;

/** Its prose is dropped. Its statements need no tags. */
export function readCorrection(text: string): Correction {
  const correction: Correction = {statements: [], jsonBlocks: []};
  let surfaceId: string | undefined;
  const onStatement = (statement: Statement): void => {
    const command = commandIn(statement);
    if (command?.name === SURFACE) surfaceId = textArgument(command, 0, 'surfaceId');
    else if (statement.target) correction.statements.push({statement, surfaceId});
  };
  const reader = new ModelOutputReader({
    onText() {},
    openJson({line}) {
      const block = new JsonBlock(line);
      correction.jsonBlocks.push(block);
      return block;
    },
    openNotation: ({line, isFenced}) => new StatementReader({line, isFenced, onStatement}),
  });
  const bare = TAG.test(text) ? undefined : STATEMENTS.exec(text)?.[0];
  reader.push(bare ? `<a2ui>${bare}` : text);
  reader.end();
  return correction;
}
