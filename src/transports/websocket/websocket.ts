import {quote} from '../../protocol/errors.js';
import {getOwn} from '../../util/json.js';
import {tryParse} from '../../protocol/framing/message-splitter.js';
import {absoluteUrl, eitherSignal, randomId} from '../endpoint.js';
import {frameOf} from '../frame.js';
import {untilAborted} from '../read-source.js';
import type {Inbox, Link, Transport, Turn} from '../transport.js';
import {stringAt} from '../wire.js';

export interface WebSocketOptions {
  /** A browser sends no headers of yours with a WebSocket. A token goes here, or into the URL. */
  protocols?: string | string[];
  /** Closes the socket for good. */
  signal?: AbortSignal;
  /** The wait before connecting again, in ms. It doubles after each failure, from `first` up to `longest`. */
  backoff?: {first?: number; longest?: number};
}

/** A function is asked for each connection, so it can renew a token. */
export type WebSocketAddress = string | URL | (() => string | URL | Promise<string | URL>);

const NORMAL_CLOSURE = 1000;
/** A server that accepts and then drops each connection must not be called at the shortest wait. */
const STABLE_MS = 5000;

class WebSocketTransport implements Transport {
  session: string | undefined;
  readonly #address: WebSocketAddress;
  readonly #options: WebSocketOptions;
  #link: Link | undefined;
  /** The socket that is open or opening. */
  #socket: Promise<WebSocket> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #isOutageReported = false;
  #hasBeenOpen = false;
  #textCount = 0;

  constructor(address: WebSocketAddress, options: WebSocketOptions) {
    this.#address = address;
    this.#options = options;
  }

  open(link: Link): void {
    const signal = eitherSignal(link.signal, this.#options.signal);
    signal.addEventListener(
      'abort',
      () => void (this.#link?.signal === signal && clearTimeout(this.#timer)),
    );
    this.#link = {...link, signal};
    if (!signal.aborted) void this.#connect(this.#link);
  }

  /** Between two tries it makes one at once. Nothing is kept to be sent later. */
  async send(turn: Turn): Promise<void> {
    const link = this.#link;
    if (!link || link.signal.aborted) throw new Error('The WebSocket is closed.');
    const socket = await (this.#socket ?? this.#connect(link));
    turn.signal.throwIfAborted();
    if (socket.readyState !== socket.OPEN) throw new Error('The WebSocket is closed.');
    socket.send(JSON.stringify({conversationId: (this.session ??= randomId()), ...frameOf(turn)}));
  }

  #connect(link: Link): Promise<WebSocket> {
    clearTimeout(this.#timer);
    const attempt: Promise<WebSocket> = new Promise((resolve, reject) => {
      void link
        .receive(async (inbox) => {
          try {
            await this.#listen(link, inbox, resolve);
          } catch (error) {
            reject(error);
            if (link.signal.aborted) return;
            this.#retryLater(link);
            // One report for each outage, however many tries it takes.
            if (this.#isOutageReported) return;
            this.#isOutageReported = true;
            throw error;
          } finally {
            if (this.#socket === attempt) this.#socket = undefined;
          }
        })
        .catch(reject);
    });
    attempt.catch(() => {});
    return (this.#socket = attempt);
  }

  /** Resolves when the server closes the socket as finished, and rejects when it closes in any other way. */
  async #listen({signal}: Link, inbox: Inbox, onOpen: (socket: WebSocket) => void): Promise<void> {
    const url = absoluteUrl(
      await (typeof this.#address === 'function' ? this.#address() : this.#address),
    );
    signal.throwIfAborted();
    const socket = new WebSocket(url.href.replace(/^http/, 'ws'), this.#options.protocols);
    const isReplay = this.#hasBeenOpen;
    let openedAt = Infinity;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      [openedAt, this.#hasBeenOpen] = [Date.now(), true];
      onOpen(socket);
    };
    socket.onmessage = ({data}: MessageEvent<string | ArrayBuffer>) => {
      this.#isOutageReported = false;
      this.#read(typeof data === 'string' ? data : new TextDecoder().decode(data), inbox, isReplay);
    };
    try {
      const {code, reason} = await untilAborted(
        () => new Promise<CloseEvent>((resolve) => (socket.onclose = resolve)),
        signal,
      );
      if (Date.now() - openedAt > STABLE_MS) [this.#failures, this.#isOutageReported] = [0, false];
      if (code !== NORMAL_CLOSURE)
        throw new Error(
          `The WebSocket to ${quote(url.host + url.pathname)} closed with code ${code}${reason && ` (${quote(reason)})`}.`,
        );
    } finally {
      socket.onmessage = null;
      socket.close(NORMAL_CLOSURE);
    }
  }

  /** A frame is anything that `process` takes, or `{text, id?, messages?}`. */
  #read(data: string, inbox: Inbox, isReplay: boolean): void {
    const frame = tryParse(data);
    const text = getOwn(frame, 'text');
    if (typeof text === 'string')
      inbox.text(text, stringAt(frame, 'id') ?? `frame-${++this.#textCount}`);
    if (typeof text !== 'string' || getOwn(frame, 'messages')) inbox.messages(data, {isReplay});
  }

  #retryLater(link: Link): void {
    const {first = 500, longest = 30_000} = this.#options.backoff ?? {};
    // The random share keeps the clients of a server that restarts from all coming back at once.
    const wait = Math.min(longest, first * 2 ** this.#failures++) * (1 - Math.random() / 4);
    this.#timer = setTimeout(() => void this.#connect(link), wait);
  }
}

/** A transport over a WebSocket, which is open while its element is on the page and connects again when it drops. */
export function webSocket(url: WebSocketAddress, options: WebSocketOptions = {}): Transport {
  return new WebSocketTransport(url, options);
}
