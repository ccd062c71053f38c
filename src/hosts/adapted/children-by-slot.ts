import type {PageChild} from '../../elements/mounting/page/page-child.js';

export function childrenBySlot(children: readonly PageChild[]): Map<string, PageChild[]> {
  const bySlot = new Map<string, PageChild[]>();
  for (const child of children) {
    const inSlot = bySlot.get(child.slot) ?? [];
    inSlot.push(child);
    bySlot.set(child.slot, inSlot);
  }
  return bySlot;
}
