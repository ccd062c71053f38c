/** Runs `action` when a bubbling event gets to the window, so not if a listener stops it. */
export function afterOtherListeners(event: Event, action: () => void): void {
  const listener = (arrived: Event): void => {
    if (arrived === event) action();
  };
  addEventListener(event.type, listener);
  setTimeout(() => removeEventListener(event.type, listener));
}
