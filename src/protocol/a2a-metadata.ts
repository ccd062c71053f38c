// What our clients and our servers tell each other besides A2UI. It goes under one key of a
// message's `metadata`, which other agents ignore and other clients leave out.

/** Also a key in the `params` of the A2UI extension, on the card of an agent that reads it. */
export const DELIVERY_KEY = 'a2uiSurfaceDelivery';

export interface ClientDelivery {
  /** The ids of earlier messages whose answers did not arrive. */
  unanswered: readonly string[];
  /** The agent's surfaces that are on the page. */
  surfaceIds: readonly string[];
  /** The page's language, for what the executor itself says. */
  language?: string;
  /** Large data models by surface id, as JSON, gzipped and in base64. */
  packedDataModels?: string;
  /** Over plain HTTP: the client reads the events of `part-stream.ts`. */
  readsParts?: true;
}

/** It is on an answer only if the message was not answered as it asked. */
export interface AgentDelivery {
  /** With `refused`, nothing was done. With `unknown`, something may have been. */
  outcome: 'refused' | 'unknown';
}
