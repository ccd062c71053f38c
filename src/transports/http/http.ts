import {type ClientDelivery, DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {isPartStream} from '../../protocol/part-stream.js';
import {randomId} from '../../util/random-id.js';
import {absoluteUrl, type HttpOptions, request} from '../endpoint.js';
import {ACCEPT} from '../read-source.js';
import type {Transport, Turn} from '../transport.js';
import {turnBody} from '../turn-body.js';
import {readPartStream} from './read-part-stream.js';

export type {HttpOptions};

/** For our handler. Other servers ignore it. */
function deliveryOf(turn: Turn): ClientDelivery {
  const {unanswered, locale} = turn;
  return {unanswered, surfaceIds: turn.surfaceIds(), language: locale, readsParts: true};
}

/** A transport that POSTs each turn as JSON, and reads the answer in any framing. */
export function http(url: string | URL, options: HttpOptions = {}): Transport {
  return {
    async send(turn, inbox) {
      // The session is the conversation's id.
      this.session ??= randomId();
      const body = turnBody(turn, this.session);
      const response = await request(
        {
          url: absoluteUrl(url),
          signal: turn.signal,
          headers: {accept: ACCEPT},
          body: {...body, metadata: {...body.metadata, [DELIVERY_KEY]: deliveryOf(turn)}},
        },
        options,
      );
      if (isPartStream(response.headers.get('content-type'))) {
        // The next turn waits, since it tells our handler whether this answer has arrived.
        await readPartStream(response, turn, inbox);
      } else {
        turn.release();
        await inbox.read(response);
      }
    },
  };
}
