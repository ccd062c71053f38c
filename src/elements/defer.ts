const tasks: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Runs `task` in a task of its own, without the 4 ms that nested timers wait. */
export function defer(task: () => void): void {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => tasks.shift()!();
  }
  tasks.push(task);
  channel.port2.postMessage(undefined);
}
