const PAUSE_MS = { terminal: 100, log: 5000 };

/** Shows how far a long job has got on standard error: on one line in a terminal, and now and then in a log. */
export class Progress {
  private shownAt = Number.NEGATIVE_INFINITY;

  show(text: string): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.shownAt < PAUSE_MS[isTTY ? "terminal" : "log"]) return;
    this.shownAt = performance.now();
    process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
