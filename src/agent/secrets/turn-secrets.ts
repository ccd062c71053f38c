// The obscured values of the turn that is being answered. They follow `respond` into whatever it
// calls, so that a `generateUi` or a `LayoutCache` of its own masks them too.
import {AsyncLocalStorage} from 'node:async_hooks';

const storage = new AsyncLocalStorage<readonly string[]>();

export function turnSecrets(): readonly string[] {
  return storage.getStore() ?? [];
}

export function withTurnSecrets<Result>(secrets: readonly string[], work: () => Result): Result {
  // The storage slows every promise of the process from its first use.
  const isNeeded = secrets.length > 0 || turnSecrets().length > 0;
  return isNeeded ? storage.run(secrets, work) : work();
}
