/** Starts consuming a stream that the test writes to. Each step resolves once it is on screen. */
export function pipe({element}, options) {
  let controller;
  let nextRead = Promise.withResolvers();
  let isCancelled = false;
  const source = {
    start(given) {
      controller = given;
    },
    pull() {
      nextRead.resolve();
      nextRead = Promise.withResolvers();
    },
    cancel() {
      isCancelled = true;
    },
  };
  // With no buffer, the stream pulls only when the element has taken every chunk and wants more.
  const finished = element.consume(new ReadableStream(source, {highWaterMark: 0}), options);
  return {
    finished,
    isCancelled: () => isCancelled,
    async write(chunk) {
      controller.enqueue(chunk);
      await nextRead.promise;
      await element.updateComplete;
    },
    async end() {
      controller.close();
      await finished;
      await element.updateComplete;
    },
  };
}
