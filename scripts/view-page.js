/** Without this, zod tries `eval` as it loads, and the host is told of a violation of its policy. */
const NO_EVAL = 'globalThis.__zod_globalConfig = {jitless: true};';

/** The view for MCP Apps hosts, as one page around its script. */
export function viewPage(script) {
  // Either would change where the HTML parser takes the script to end.
  if (/<\/script|<!--[^]*<script/i.test(script)) throw new Error('The script cannot go in a page.');
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A2UI</title>
</head>
<body><script>${NO_EVAL}
${script}</script></body>
</html>
`;
}
