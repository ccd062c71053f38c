import {quote} from '../../protocol/errors.js';
import {NotSentError} from '../../protocol/outcome.js';
import {getOwn} from '../../util/json.js';
import {parseJson} from '../../protocol/framing/parse-json.js';
import {randomId} from '../../util/random-id.js';
import {absoluteUrl, asNotSent, eitherSignal} from '../endpoint.js';
import {untilAborted} from '../read-source.js';
import type {Inbox, Link, Transport, Turn} from '../transport.js';
import {turnBody} from '../turn-body.js';
import {stringAt} from '../wire.js';
import {WaitingTurns} from './waiting-turns.js';

export interface WebSocketOptions {
  /** A browser sends no headers of yours with a WebSocket. A token goes here, or into the URL. */
  protocols?: string | string[];
  /** Closes the socket for good. */
  signal?: AbortSignal;
  /**
   * The wait before connecting again, in ms. It doubles after each failure, from `first` up to
   * `longest`.
   */
  backoff?: {first?: number; longest?: number};
  /** How long a turn waits for the server's first message, in ms. By default, a minute. */
  timeout?: number;
}

/** A function is asked for each connection, so it can renew a token. */
export type WebSocketAddress = string | URL | (() => string | URL | Promise<string | URL>);

const DEFAULT_TIMEOUT_MS = 60_000;
const NORMAL_CLOSURE = 1000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;
/** A wait is cut by a random share up to this, so that a server's clients do not return at once. */
const JITTER = 0.25;
/** Only a connection that lasted this long ends an outage, since a server may accept and drop. */
const STABLE_MS = 5000;

function closedError(url: URL, {code, reason}: CloseEvent): Error {
  const address = quote(url.host + url.pathname);
  const explanation = reason ? ` (${quote(reason)})` : '';
  return new Error(`The WebSocket to ${address} closed with code ${code}${explanation}.`);
}

class WebSocketTransport implements Transport {
  /** The conversation's id. */
  session: string | undefined;
  readonly #waiting = new WaitingTurns();
  readonly #address: WebSocketAddress;
  readonly #options: WebSocketOptions;
  #link: Link | undefined;
  /** The socket that is open or opening. */
  #socket: Promise<WebSocket> | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #failureCount = 0;
  #isOutageReported = false;
  #hasBeenOpen = false;
  /** On a later connection the server may say all again, until the person next sends something. */
  #mayBeReplaying = false;
  #textCount = 0;

  constructor(address: WebSocketAddress, options: WebSocketOptions) {
    this.#address = address;
    this.#options = options;
  }

  open(link: Link): void {
    const signal = eitherSignal(link.signal, this.#options.signal);
    signal.addEventListener('abort', () => {
      const isCurrentLink = this.#link?.signal === signal;
      if (isCurrentLink) clearTimeout(this.#retryTimer);
    });
    this.#link = {...link, signal};
    if (!signal.aborted) void this.#connect(this.#link);
  }

  /** With no socket it connects at once. If that fails, the turn is not kept for later. */
  async send(turn: Turn): Promise<void> {
    const link = this.#link;
    if (!link || link.signal.aborted) throw new NotSentError('The WebSocket is closed.');
    const socket = await (this.#socket ?? this.#connect(link)).catch((cause: unknown) => {
      throw asNotSent(cause);
    });
    turn.signal.throwIfAborted();
    if (socket.readyState !== socket.OPEN) throw new NotSentError('The WebSocket is closed.');
    this.session ??= randomId();
    socket.send(JSON.stringify(turnBody(turn, this.session)));
    turn.release();
    const isFromPerson = turn.text !== undefined || turn.replies.some((reply) => 'action' in reply);
    if (!isFromPerson) return;
    this.#mayBeReplaying = false;
    await this.#waiting.wait(turn, this.#options.timeout ?? DEFAULT_TIMEOUT_MS);
  }

  /** Resolves when the socket is open, and goes on listening to it after that. */
  #connect(link: Link): Promise<WebSocket> {
    clearTimeout(this.#retryTimer);
    const attempt: Promise<WebSocket> = new Promise((resolve, reject) => {
      const listenAndRetry = async (inbox: Inbox): Promise<void> => {
        try {
          await this.#listen(link, inbox, resolve);
        } catch (error) {
          reject(error);
          if (link.signal.aborted) return;
          this.#retryLater(link);
          // The link reports what is thrown. An outage is reported only once.
          if (this.#isOutageReported) return;
          this.#isOutageReported = true;
          throw error;
        } finally {
          if (this.#socket === attempt) this.#socket = undefined;
        }
      };
      link.receive(listenAndRetry).catch(reject);
    });
    // There may be no turn that waits for this attempt.
    attempt.catch(() => {});
    this.#socket = attempt;
    return attempt;
  }

  /** Resolves when the server closes the socket normally, and rejects at any other end. */
  async #listen({signal}: Link, inbox: Inbox, onOpen: (socket: WebSocket) => void): Promise<void> {
    const address = typeof this.#address === 'function' ? this.#address() : this.#address;
    const url = absoluteUrl(await address);
    signal.throwIfAborted();
    const socket = new WebSocket(url.href.replace(/^http/, 'ws'), this.#options.protocols);
    const mayRecreate = this.#hasBeenOpen;
    this.#mayBeReplaying = mayRecreate;
    let openedAt = Infinity;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      openedAt = Date.now();
      this.#hasBeenOpen = true;
      onOpen(socket);
    };
    socket.onmessage = ({data}: MessageEvent<string | ArrayBuffer>) => {
      this.#isOutageReported = false;
      const payload = typeof data === 'string' ? data : new TextDecoder().decode(data);
      this.#read(payload, inbox, {mayRecreate, isReplay: this.#mayBeReplaying});
      this.#waiting.hear(payload);
    };
    const closed = new Promise<CloseEvent>((resolve) => {
      socket.onclose = resolve;
    });

    try {
      const closeEvent = await untilAborted(() => closed, signal);
      if (Date.now() - openedAt > STABLE_MS) {
        this.#failureCount = 0;
        this.#isOutageReported = false;
      }
      if (closeEvent.code !== NORMAL_CLOSURE) throw closedError(url, closeEvent);
    } finally {
      socket.onmessage = null;
      socket.close(NORMAL_CLOSURE);
      this.#waiting.failAll(new Error('The WebSocket closed before the server had answered.'));
    }
  }

  /** A payload is anything that `process` takes, or `{text, id?, messages?}`. */
  #read(payload: string, inbox: Inbox, options: Parameters<Inbox['messages']>[1]): void {
    const parsed = parseJson(payload);
    const text = getOwn(parsed, 'text');
    const hasWords = typeof text === 'string';
    if (hasWords) inbox.text(text, stringAt(parsed, 'id') ?? this.#newTextId());
    if (!hasWords || getOwn(parsed, 'messages')) inbox.messages(payload, options);
  }

  #newTextId(): string {
    this.#textCount++;
    return `frame-${this.#textCount}`;
  }

  #retryLater(link: Link): void {
    const {first = FIRST_WAIT_MS, longest = LONGEST_WAIT_MS} = this.#options.backoff ?? {};
    const fullWait = Math.min(longest, first * 2 ** this.#failureCount);
    const wait = fullWait * (1 - Math.random() * JITTER);
    this.#failureCount++;
    this.#retryTimer = setTimeout(() => this.#connect(link), wait);
  }
}

/**
 * A transport over a WebSocket, which is open while its element is on the page and connects again
 * when it drops.
 */
export function webSocket(url: WebSocketAddress, options: WebSocketOptions = {}): Transport {
  return new WebSocketTransport(url, options);
}
