// Progressive rendering, the transports and the chat, as a2ui-full.js has them.

export const liveApi = {};

export function enableLive(): void {}
