import {randomId} from '../../util/random-id.js';
import {absoluteUrl, type HttpOptions, request} from '../endpoint.js';
import {ACCEPT} from '../read-source.js';
import type {Transport} from '../transport.js';
import {turnBody} from '../turn-body.js';

export type {HttpOptions};

/** A transport that POSTs each turn as JSON, and reads the answer in any framing. */
export function http(url: string | URL, options: HttpOptions = {}): Transport {
  return {
    async send(turn, inbox) {
      // The session is the conversation's id.
      this.session ??= randomId();
      const response = await request(
        {
          url: absoluteUrl(url),
          signal: turn.signal,
          headers: {accept: ACCEPT},
          body: turnBody(turn, this.session),
        },
        options,
      );
      turn.release();
      await inbox.read(response);
    },
  };
}
