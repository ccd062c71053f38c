import {absoluteUrl, type HttpOptions, randomId, request} from '../endpoint.js';
import {frameOf} from '../frame.js';
import {ACCEPT} from '../read-source.js';
import type {Transport} from '../transport.js';

export type {HttpOptions};

/** A transport that POSTs each turn as JSON, and reads the answer in any framing. */
export function http(url: string | URL, options: HttpOptions = {}): Transport {
  return {
    async send(turn, inbox) {
      const body = {conversationId: (this.session ??= randomId()), ...frameOf(turn)};
      const response = await request(
        absoluteUrl(url),
        options,
        turn.signal,
        {accept: ACCEPT},
        body,
      );
      turn.release();
      await inbox.read(response);
    },
  };
}
