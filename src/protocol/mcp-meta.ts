// What our MCP client and our server helper both know of the wire.

export const ACTION_TOOL = 'a2ui_action';
export const ERROR_TOOL = 'a2ui_error';

/** The name of the `<meta>` element in which a server tells the view where media may come from. */
export const DOMAINS_META = 'a2ui-resource-domains';

function mapKeys(object: object, rename: (key: string) => string): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [rename(key), value]));
}

/** `a2uiClientCapabilities` in A2A's metadata is `clientCapabilities` in MCP's `_meta.a2ui`. */
export function toMcpKeys(metadata: object): Record<string, unknown> {
  return mapKeys(metadata, (key) =>
    key.replace(/^a2ui(.)/, (_, initial: string) => initial.toLowerCase()),
  );
}

export function fromMcpKeys(meta: object): Record<string, unknown> {
  return mapKeys(meta, (key) => `a2ui${key.charAt(0).toUpperCase()}${key.slice(1)}`);
}
