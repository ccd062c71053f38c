// What the playground keeps in the browser. The prefix holds the version of the format.
const PREFIX = 'a2ui-playground/1/';

/** Storage may be turned off or full, and its content may be anything. */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const load = (key) => attempt((storage) => JSON.parse(storage.getItem(PREFIX + key)));

/** Gives whether it was stored. */
export function store(key, value) {
  const isStored = attempt((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
  return isStored ?? false;
}

export const forget = (key) => attempt((storage) => storage.removeItem(PREFIX + key));

export const storedKeys = () =>
  (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** Calls `onChange` with each key that another tab writes. */
export function watchStorage(onChange) {
  addEventListener('storage', ({key}) => {
    if (key?.startsWith(PREFIX)) onChange(key.slice(PREFIX.length));
  });
}
