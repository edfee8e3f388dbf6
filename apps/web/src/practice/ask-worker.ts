/** Puts one question to a new worker, and ends it with the answer. */
export function askWorker<Answer>(worker: Worker, question: unknown): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<Answer>): void => resolve(event.data);
    worker.onerror = (event): void => {
      // With no message, the script itself did not load. Like a missing chunk, it may have gone with a release.
      if (!event.message) dispatchEvent(new Event("vite:preloadError"));
      reject(new Error(event.message));
    };
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}
