import type {Arrival, Channel} from '../../engine/channel.js';
import type {EngineCore} from '../../engine/core.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {equal, getOwn} from '../../util/json.js';
import type {UiStep} from './timeline.js';

interface Drawn {
  readonly step: UiStep;
  readonly messages: readonly unknown[];
}

const REPLAY: Arrival = {isReplay: true};

const isCreation = (message: unknown): boolean => getOwn(message, 'createSurface') !== undefined;
const isDeletion = (message: unknown): boolean => getOwn(message, 'deleteSurface') !== undefined;

/** Keeps an engine's surfaces in step with a chat's parts, which grow, and may also go away. */
export class DrawnSteps {
  readonly #core: EngineCore;
  readonly #channel: Channel;
  /** By key, in the order in which they came. */
  readonly #drawn = new Map<string, Drawn>();
  /** The key of the part that created each surface last, by the surface's id. */
  readonly #creators = new Map<string, string>();

  constructor(core: EngineCore, channel: Channel) {
    this.#core = core;
    this.#channel = channel;
  }

  /** With those that could not be created, which show a notice. */
  surfaceIdsOf(key: string): string[] {
    const ids = [...this.#core.surfaces.keys(), ...this.#core.fallbacks.absentIds];
    return ids.filter((id) => this.#creators.get(id) === key);
  }

  isFromTool(surfaceId: string): boolean {
    return this.#drawn.get(this.#creators.get(surfaceId) ?? '')?.step.isTool === true;
  }

  /** The server holds back the actions of its own unfinished parts. A tool's input has them live. */
  isHeld(surfaceId: string): boolean {
    return [...this.#drawn.values()].some(
      ({step, messages}) =>
        step.isTool && !step.isWhole && messages.some((each) => surfaceIdOf(each) === surfaceId),
    );
  }

  /** Takes back what the other parts did. Tells whether there were any. */
  keepOnly(steps: readonly UiStep[]): boolean {
    const kept = new Set(steps.map(({key}) => key));
    const gone = [...this.#drawn.values()].filter(({step}) => !kept.has(step.key));
    for (const {step} of gone) this.#drawn.delete(step.key);
    this.#rebuild(gone.flatMap(({messages}) => messages));
    return gone.length > 0;
  }

  /** `answers` is the id of the action that it answers. Tells whether the step has changed. */
  draw(step: UiStep, answers: string | undefined): boolean {
    const former = this.#drawn.get(step.key);
    if (former && former.step.source === step.source && former.step.isWhole === step.isWhole) {
      return false;
    }
    const before = former?.messages ?? [];
    const messages = this.#copy(step.readMessages());
    this.#drawn.set(step.key, {step, messages});
    if (before.length && !messages.length) this.#rebuild(before);
    // A message of a tool may have been cut short, and so not have been applied.
    const isLastLook = step.isTool && step.isWhole && !former?.step.isWhole;
    for (const message of messages) {
      const isRepeat = before.some((each) => equal(each, message));
      const isOwnAgain =
        isCreation(message) && this.#creators.get(surfaceIdOf(message)) === step.key;
      if (isRepeat && (isOwnAgain || isDeletion(message))) continue;
      const arrival = isRepeat || isOwnAgain ? REPLAY : {answers};
      const isQuiet = (step.isTool && !step.isWhole) || (isRepeat && !isLastLook);
      this.#apply(message, step.key, arrival, isQuiet);
    }
    return true;
  }

  /** The engine may keep and change what it is given, and a framework may have wrapped it. */
  #copy(messages: readonly unknown[]): readonly unknown[] {
    return readInput(messages, this.#core.limits);
  }

  #delete(surfaceId: string, arrival: Arrival): void {
    const version = this.#core.surfaces.get(surfaceId)?.settings.version;
    if (version) this.#core.apply({version, deleteSurface: {surfaceId}}, this.#channel, arrival);
    this.#creators.delete(surfaceId);
  }

  #apply(message: unknown, key: string, arrival: Arrival, isQuiet: boolean): void {
    const core = this.#core;
    const surfaceId = surfaceIdOf(message);
    // A model that is not shown the whole conversation may use an id again.
    if (isCreation(message)) this.#delete(surfaceId, arrival);
    const [copy] = this.#copy([message]);
    const {errors, isRejected} = core.apply(copy, this.#channel, arrival);
    if (isRejected && !isQuiet) core.markFailed(surfaceId);
    const isShown = !isRejected || core.fallbacks.absentIds.has(surfaceId);
    if (isCreation(message) && isShown) this.#creators.set(surfaceId, key);
    if (isQuiet) return;
    for (const error of errors) core.report(error, {channel: this.#channel, message});
  }

  /** Builds the surfaces that `messages` are about again. As a replay, that keeps their drafts. */
  #rebuild(messages: readonly unknown[]): void {
    const ids = new Set(messages.map(surfaceIdOf));
    for (const id of ids) this.#delete(id, REPLAY);
    for (const [key, drawn] of this.#drawn) {
      const own = drawn.messages.filter((message) => ids.has(surfaceIdOf(message)));
      for (const message of own) this.#apply(message, key, REPLAY, true);
    }
  }
}
