import {sleep} from './tasks.js';

/** `bytes` in chunks of `chunkSize`, as fast as they are read or one every `interval` ms. */
function streamOf(bytes, {chunkSize, interval}) {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      const send = () => offset < bytes.length ? controller.enqueue(bytes.subarray(offset, offset += chunkSize)) : controller.close();
      return interval ? sleep(interval).then(send) : send();
    },
  });
}

/** Our renderer through its public interface. A step's `action` names one of these methods: add one to time another interface. */
export function mountOurs(container) {
  const surface = container.appendChild(document.createElement('a2ui-surface'));
  const consume = (text, pace) => surface.consume(streamOf(new TextEncoder().encode(text), pace));
  return {
    process(text) {
      surface.process(text);
      return surface.updateComplete;
    },
    async consume(text, pace) {
      await consume(text, pace);
      await surface.updateComplete;
    },
    /** Does not wait for the end, so the clock stops when the step's content shows. */
    startConsuming(text, pace) {
      consume(text, pace);
    },
    async processWhenComplete(text, pace) {
      await this.process(await new Response(streamOf(new TextEncoder().encode(text), pace)).text());
    },
  };
}
