/** What a key held when it was read. */
export interface Reading {
  /** The reader's own copy. It is undefined only if the key really holds nothing. */
  readonly value: unknown;
  /** It differs whenever the value does. */
  readonly stamp: string;
}

export interface Write {
  readonly key: string;
  readonly value: unknown;
  readonly ttl: number;
}

/** One kind of store. Each method rejects if the store fails or is late. */
export interface Backend {
  read(key: string): Promise<Reading>;
  write(write: Write): Promise<void>;
  /** Writes only if the key still has that stamp, and tells whether it did. */
  swap(write: Write, stamp: string): Promise<boolean>;
}

/** Settles as a store's `work` does, or rejects after `timeout` milliseconds. */
export async function inTime<Result>(work: Promise<Result>, timeout: number): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new Error(`The store did not answer in ${timeout} ms.`));
    timer = setTimeout(giveUp, timeout);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
