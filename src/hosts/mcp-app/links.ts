const MIDDLE_BUTTON = 1;

/**
 * A sandboxed frame cannot open a window, so `open` gets each address in its place. Those have
 * passed the URL policy: a link that must ask first has no `href`.
 */
export function takeOverLinks(open: (url: string) => void): void {
  const onClick = (event: MouseEvent): void => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
    if (!link?.href || event.button > MIDDLE_BUTTON) return;
    event.preventDefault();
    open(link.href);
  };
  addEventListener('click', onClick, {capture: true});
  addEventListener('auxclick', onClick, {capture: true});
  addEventListener('a2ui-open', (event) => {
    event.preventDefault();
    open(event.detail.url);
  });
}
