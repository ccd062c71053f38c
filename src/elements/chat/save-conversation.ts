import {restoreSurface, saveSurface} from '../../engine/saved-surface.js';
import type {Surface} from '../../engine/surface.js';
import type {JsonObject} from '../../util/json.js';
import type {Conversation} from './conversation.js';
import type {Entry, NoticeEntry} from './entries.js';
import type {ChatMessage, SavedChat, SavedNotice} from './saved-chat.js';

/** The entries as they would be if each turn that is under way got no answer. */
function entriesIfCutOff({transcript, underWay}: Conversation): Entry[] {
  const entries = [...transcript.entries];
  for (const turn of underWay.values()) {
    if (turn.text === undefined) continue;
    const index = entries.findLastIndex((entry) => entry.turn === turn.id);
    const trouble = entries[index]?.kind === 'user' ? 'noAnswer' : 'answerCut';
    entries.splice(index + 1, 0, {kind: 'notice', trouble, turn: turn.id, retry: turn});
  }
  return entries;
}

/** Without `drafts`, it leaves out the notices, and what the agent has not received. */
export function saveConversation(
  conversation: Conversation,
  {drafts, openTurns}: {drafts: boolean; openTurns: readonly string[]},
): Pick<SavedChat, 'messages' | 'notices'> {
  const entries = entriesIfCutOff(conversation);
  const allNotices = entries.filter((entry) => entry.kind === 'notice');
  const unsent = allNotices.filter(({trouble}) => trouble === 'notSent').map(({turn}) => turn);
  const retriable = new Set(drafts ? [...openTurns, ...allNotices.map(({turn}) => turn)] : []);
  const messages: ChatMessage[] = [];
  const notices: SavedNotice[] = [];
  for (const entry of entries) {
    const {turn} = entry;
    const ofTurn = turn && retriable.has(turn) ? {turn} : {};
    if (entry.kind === 'notice') {
      // An action may hold an obscured value, so only words can be sent again from here.
      const text = entry.retry?.text;
      const position = messages.length;
      if (drafts) notices.push({position, trouble: entry.trouble, ...ofTurn, ...(text && {text})});
    } else if (entry.kind === 'surface') {
      messages.push({role: 'agent', ...saveSurface(entry.surface, {drafts}), ...ofTurn});
    } else if (drafts || !turn || !unsent.includes(turn)) {
      messages.push({role: entry.kind, text: entry.text, ...ofTurn});
    }
  }
  return notices.length ? {messages, notices} : {messages};
}

function toEntry({trouble, turn, text}: SavedNotice): NoticeEntry {
  const retry = turn && text ? {id: turn, text, replies: []} : undefined;
  return {kind: 'notice', trouble, turn, retry};
}

/** `rebuild` applies one surface's messages, and gives the surface. */
export function restoreConversation(
  conversation: Conversation,
  {messages, notices = []}: SavedChat,
  rebuild: (messages: JsonObject[]) => Surface | undefined,
): void {
  const {transcript} = conversation;
  const addNoticesAt = (index: number): void => {
    for (const notice of notices) {
      if (notice.position === index) transcript.add(toEntry(notice));
    }
  };
  for (const [index, message] of messages.entries()) {
    const {turn} = message;
    addNoticesAt(index);
    if (!('a2ui' in message)) {
      transcript.add({kind: message.role, text: message.text, turn});
      continue;
    }
    const surface = rebuild(message.a2ui);
    if (surface) restoreSurface(surface, message);
    conversation.followSurfaces();
    if (surface && turn) transcript.moveToEnd(surface, turn);
  }
  addNoticesAt(messages.length);
}
