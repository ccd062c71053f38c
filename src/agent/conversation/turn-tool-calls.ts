import {maskOutput} from '../generation/history.js';
import type {ToolCall, ToolMemory} from '../generation/tool-log.js';
import type {Mask} from '../secrets/mask.js';
import type {Run} from './run.js';

/** These count characters. */
const LONGEST_OUTPUT = 1_000_000;
const LONGEST_VIEW = 40_000;
const TOO_LARGE = 'This call went through earlier, and its result was too large to keep.';

/** The tool calls made for one message, over all tries at it. They are kept in its receipt. */
export class TurnToolCalls {
  readonly #earlier: readonly ToolCall[];
  readonly #run: Run;
  readonly #mask: Mask;
  readonly #repeatsNoCall: boolean;
  /** One list for each time that `respond` asks a model. */
  readonly #made: (readonly ToolCall[])[] = [];

  constructor(earlier: readonly ToolCall[], run: Run, mask: Mask, repeatsNoCall = false) {
    this.#earlier = earlier;
    this.#run = run;
    this.#mask = mask;
    this.#repeatsNoCall = repeatsNoCall;
  }

  get all(): ToolCall[] {
    return [...this.#binding, ...this.#made.flat()];
  }

  /** A call that was interrupted may be made again if `respond` has said that this does no harm. */
  get #binding(): ToolCall[] {
    const mayRepeat = this.#run.allowsRetry && !this.#repeatsNoCall;
    return this.#earlier.filter(({output}) => output !== undefined || !mayRepeat);
  }

  newMemory(): ToolMemory {
    const index = this.#made.push([]) - 1;
    return {
      earlier: this.#binding,
      save: (calls) => {
        this.#made[index] = calls.map((call) => this.#forStore(call));
        return this.#run.trySave();
      },
    };
  }

  #forStore({tool, input, output, view}: ToolCall): ToolCall {
    const call = {tool, input: this.#mask.json(input)};
    if (output === undefined) return call;
    const fits = JSON.stringify(output).length <= LONGEST_OUTPUT;
    const kept = {...call, output: fits ? this.#mask.json(output) : TOO_LARGE};
    if (view === undefined) return kept;
    const isShort = JSON.stringify(view).length <= LONGEST_VIEW;
    const shown = isShort ? maskOutput(view, this.#mask) : {type: 'text', value: TOO_LARGE};
    return {...kept, view: shown};
  }
}
