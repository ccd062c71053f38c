import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import type {Part} from '../parts.js';

/** Passes on the parts of one answer as they come, and remembers its prose. */
export class Outlet {
  /** The texts that have gone out. Messages end a text. */
  texts: string[] = [];
  readonly #onPart: (part: Part) => void;
  #isInText = false;
  #hasSaid = false;
  /** It goes out only if more prose follows. */
  #heldSpace = '';

  constructor(onPart: (part: Part) => void) {
    this.#onPart = onPart;
  }

  send(parts: readonly Part[]): void {
    for (const part of parts) {
      if ('text' in part) this.#say(part.text);
      else this.#show(part.messages);
    }
  }

  /** What follows is a paragraph of its own. */
  endParagraph(): void {
    this.#heldSpace = '\n\n';
  }

  /** Only `prose` is part of the answer, of all that has gone out. */
  keepOnly(prose: readonly string[]): void {
    this.texts = [...prose];
    this.#isInText = false;
  }

  /** `text` without what has been said already. A model that tries again often starts the same way. */
  unsaid(text: string): string {
    return this.texts.reduce((rest, said) => {
      const start = rest.trimStart();
      return start.startsWith(said) ? start.slice(said.length) : rest;
    }, text);
  }

  #say(piece: string): void {
    const all = this.#isInText ? this.#heldSpace + piece : piece.trimStart();
    const text = all.trimEnd();
    this.#heldSpace = all.slice(text.length);
    if (!text) return;
    // Pieces that are simply joined must read as the whole text does.
    const separator = !this.#isInText && this.#hasSaid ? '\n\n' : '';
    if (this.#isInText) this.texts[this.texts.length - 1] += text;
    else this.texts.push(text);
    this.#isInText = true;
    this.#hasSaid = true;
    this.#onPart({text: separator + text});
  }

  #show(messages: Message[]): void {
    if (!messages.length) return;
    this.#isInText = false;
    this.#onPart({messages});
  }
}

/** The client may still hold a surface that it rejected, so that is deleted before it comes again. */
export function withRejectedDeleted(parts: Part[], rejectedIds: ReadonlySet<string>): Part[] {
  if (!rejectedIds.size) return parts;
  const withDeletion = (message: Message): Message[] => {
    const surfaceId = surfaceIdOf(message);
    if (!('createSurface' in message) || !rejectedIds.has(surfaceId)) return [message];
    return [{version: message.version, deleteSurface: {surfaceId}}, message];
  };
  return parts.map((part) =>
    'text' in part ? part : {messages: part.messages.flatMap(withDeletion)},
  );
}
