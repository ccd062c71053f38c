/**
 * Makes `children` the items of `list`, if they are still in `parent`. An element with a role of its
 * own, such as another list, cannot also be an item, and `list` is then only a group.
 */
export function markListItems(
  list: Element,
  children: readonly Element[],
  parent: Element = list,
): void {
  const unmarked = children.filter(
    (child) => child.role !== 'listitem' && child.parentNode === parent,
  );
  const canAllBeItems = unmarked.every(({role}) => !role || role === 'group');
  if (canAllBeItems) {
    if (list.role !== 'list') list.role = 'list';
    for (const child of unmarked) child.role = 'listitem';
  } else {
    if (list.role === 'list') list.role = 'group';
    for (const item of parent.querySelectorAll(':scope > [role=listitem]')) item.role = null;
  }
}
