import {Generation} from '../generation/generation.js';
import {ActionAnswer} from './action-answer.js';
import {askModel} from './ask-model.js';
import {acceptedText, triesIn} from './chat-actions.js';
import type {ChatContext} from './chat-context.js';

/** Words may be answered any number of times, as `regenerate` asks, so they leave no record. */
async function answerWords(context: ChatContext): Promise<void> {
  const {catalog, surfaces, writer, stopper} = context;
  const hooks = {
    relay: writer,
    reservedIds: surfaces.pageIds,
    isOwnClient: true,
    onPart: writer.write.bind(writer),
  };
  const given = {catalog, sent: surfaces.sent, signal: stopper.signal};
  const {end} = await askModel(context, (options) =>
    new Generation({...options, ...given}, hooks).run(),
  );
  writer.finish(end);
}

function answer(context: ChatContext): Promise<void> {
  const {messages} = context.options;
  const last = triesIn(messages).at(-1);
  if (last?.index === messages.length - 1) return new ActionAnswer(last.data, context).begin();
  const goesOn = last?.index === messages.length - 2 && acceptedText(last, context.signer);
  return goesOn ? new ActionAnswer(last.data, context).goOn() : answerWords(context);
}

/** Answers the last message of a chat. */
export async function answerChat(context: ChatContext): Promise<void> {
  const {writer, stopper, report} = context;
  try {
    await answer(context);
  } catch (error) {
    if (!stopper.signal.aborted) report(error);
    writer.fail({isStopped: stopper.signal.aborted});
  }
}
