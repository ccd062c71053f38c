import {equal, isObject, type Value} from '../../util/json.js';

/** JSON carries a missing value as `null`, so the two count as the same. */
export function isSame(a: Value, b: Value): boolean {
  return equal(a ?? null, b ?? null);
}

function textWithoutOrder(value: Value): string {
  if (Array.isArray(value)) return `[${Array.from(value, textWithoutOrder).sort().join()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  const texts = members.map(
    ([key, member]) => `${JSON.stringify(key)}:${textWithoutOrder(member)}`,
  );
  return `{${texts.sort().join()}}`;
}

export function isSameInAnyOrder(a: Value, b: Value): boolean {
  return textWithoutOrder(a) === textWithoutOrder(b);
}
