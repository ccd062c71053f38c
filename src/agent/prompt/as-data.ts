/** JSON on one line and without `<`, so that someone else's text can start no line, tag or block in a prompt. */
export function asData(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u0085\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function asName(name: string): string {
  return /^[A-Za-z_@][\w-]*$/.test(name) ? name : asData(name);
}
