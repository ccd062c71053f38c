// What sending does to the person's entries.
import type {SendOutcome} from '../../protocol/outcome.js';
import type {Value} from '../../util/json.js';
import {type Keys, overlap, startsWith} from '../../util/pointer.js';
import type {Carriage} from './bookmark.js';
import {byPointer, type Entry, type OpenTurn, pathsOf, type Raised, type Typing} from './entry.js';

/** As many as a surface keeps failed actions. */
const MOST_TURNS = 200;

const carries = (paths: readonly Keys[], keys: Keys): boolean =>
  paths.some((path) => overlap(path, keys));

/** A turn goes on under another id. */
export function withTurnRenamed(typing: Typing, from: string, id: string): Typing {
  const rename = <Named extends {id?: string}>(each: Named): Named =>
    each.id === from ? {...each, id} : each;
  const entries = [...typing.shown.values()].map((entry) => ({
    ...entry,
    carried: entry.carried.map(rename),
    raised: entry.raised.map(rename),
  }));
  return {...typing, shown: byPointer(entries), turns: typing.turns.map(rename)};
}

/** What a try needs to know of the data. */
interface Surroundings {
  /** Its paths, as they follow their rows. */
  readonly places: OpenTurn['places'];
  /** Gives the innermost list around a path. */
  listOf(keys: Keys): Keys | undefined;
}

export function withTryStarted(
  typing: Typing,
  {id, row, paths, takesNextWrite}: Carriage,
  {places, listOf}: Surroundings,
): Typing {
  const firstTry = typing.turns.find((turn) => turn.id === id);
  const others = typing.turns.filter((turn) => turn !== firstTry);
  const turn: OpenTurn = {
    id,
    places: firstTry?.places ?? places,
    takesNextWrite,
    state: 'underWay',
  };
  const turns = [...others, turn].slice(-MOST_TURNS);
  if (firstTry) return {...typing, turns};

  const isOpen = (other: unknown): boolean => turns.some((each) => each.id === other);
  const mark = (entry: Entry): Entry => {
    const {keys, value} = entry;
    const list = listOf(keys);
    const isCarried = carries(paths, keys);
    const isInItsRow = !list || startsWith(row ?? [], keys.slice(0, list.length + 1));
    const carried = entry.carried.filter((other) => isOpen(other.id));
    const raised = entry.raised.filter((other) => other.id === undefined || isOpen(other.id));
    if (isCarried) carried.push({id, value});
    if (isCarried || row) raised.push({id, isAbout: isCarried || isInItsRow});
    return {...entry, carried, raised, home: undefined};
  };
  // The person has gone on without the entries that are away, so those must not turn up later.
  const away = typing.away.filter(({yieldedTo}) => isOpen(yieldedTo));
  return {shown: byPointer([...typing.shown.values()].map(mark)), away, turns};
}

/** The actions whose answer is the next write all count as one. */
function raisedAfterAnswer({raised}: Entry, turn: OpenTurn): Raised[] {
  const isUnnamed = ({id}: Raised): boolean => id === undefined || id === turn.id;
  if (!turn.takesNextWrite) return raised.filter(({id}) => id !== turn.id);
  const unnamed = raised.filter(isUnnamed);
  const named = raised.filter((each) => !isUnnamed(each));
  return unnamed.length ? [...named, {isAbout: unnamed.some(({isAbout}) => isAbout)}] : named;
}

function afterAnswer(entry: Entry, turn: OpenTurn): Entry {
  const carried = entry.carried.find(({id}) => id === turn.id);
  return {
    ...entry,
    sent: carried ? {value: carried.value} : entry.sent,
    carried: entry.carried.filter((other) => other !== carried),
    raised: raisedAfterAnswer(entry, turn),
  };
}

export function withTryEnded(typing: Typing, id: string, outcome: SendOutcome): Typing {
  const turn = typing.turns.find((each) => each.id === id);
  if (!turn) return typing;
  const others = typing.turns.filter((other) => other !== turn);
  const yielded = typing.away.filter(({yieldedTo}) => yieldedTo === id);
  const away = typing.away.filter(({yieldedTo}) => yieldedTo !== id);
  if (outcome !== 'answered') {
    // A write that was only taken for its answer was none.
    const freed = turn.takesNextWrite
      ? yielded.map((each) => ({...each, yieldedTo: undefined}))
      : [];
    return {...typing, away: [...away, ...freed], turns: [...others, {...turn, state: 'failed'}]};
  }
  const isAnswerToCome = turn.takesNextWrite && !turn.hasSeenWrite;
  return {
    shown: byPointer([...typing.shown.values()].map((entry) => afterAnswer(entry, turn))),
    away: away.map((entry) => afterAnswer(entry, turn)),
    turns: isAnswerToCome ? [...others, {...turn, state: 'answered'}] : others,
  };
}

/** The answers that were to be the next write have ended without one. */
export function withAnswersClosed(typing: Typing): Typing {
  const entries = [...typing.shown.values()].map((entry) => ({
    ...entry,
    raised: entry.raised.filter(({id}) => id !== undefined),
  }));
  const turns = typing.turns.filter(({state}) => state !== 'answered');
  return {...typing, shown: byPointer(entries), turns};
}

/** The agent has written. It is the same object if that changes nothing. */
export function afterWrite(typing: Typing): Typing {
  if (typing.turns.every(isPastWaiting)) return typing;
  const open = typing.turns.filter(({state}) => state !== 'answered');
  return {...typing, turns: open.map((turn) => ({...turn, hasSeenWrite: true}))};
}

function isPastWaiting({state, hasSeenWrite}: OpenTurn): boolean {
  return state === 'failed' || hasSeenWrite === true;
}

/** What open turns took from a path that the person had not touched, and that held `value`. */
export function takenFrom(
  turns: readonly OpenTurn[],
  keys: Keys,
  value: Value,
): Pick<Entry, 'carried' | 'sent'> {
  const takers = turns.filter((turn) => carries(pathsOf(turn), keys));
  return {
    carried: takers.filter(({state}) => state !== 'answered').map(({id}) => ({id, value})),
    sent: takers.some(({state}) => state === 'answered') ? {value} : undefined,
  };
}
