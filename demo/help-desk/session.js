// The chat keeps itself across a reload. This keeps what the page shows around it.

const keyOf = (name) => `help-desk:${name}`;

/** A browser may forbid storage, and the demo then starts afresh on each load. */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name))) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(name, value) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value ?? null));
  } catch (error) {
    console.warn(error);
  }
}
