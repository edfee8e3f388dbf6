/** Puts one question to a new worker, and ends it with the answer. */
export function askWorker<Answer>(worker: Worker, question: unknown): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<Answer>): void => resolve(event.data);
    worker.onerror = (event): void => reject(new Error(event.message));
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}
