const WIDTH = 54;

const onOneLine = (value) =>
  JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ', ');

/** Indented JSON, in which a list or an object that is short stays on one line. */
export function printJson(value, indent = '', label = '') {
  const line = indent + label + onOneLine(value);
  if (line.length <= WIDTH || typeof value !== 'object' || !value) return line;
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(([key, member]) =>
    printJson(member, `${indent}  `, isList ? '' : `${JSON.stringify(key)}: `),
  );
  const [open, close] = isList ? '[]' : '{}';
  return `${indent}${label}${open}\n${members.join(',\n')}\n${indent}${close}`;
}
