const QUIET_MS = 1500;

/** Installs the service worker once the page has stopped fetching its own files, so that no board waits behind it. */
export function keepForOffline(): void {
  // Absent over plain HTTP.
  if (!("serviceWorker" in navigator)) return;
  const install = (): void => {
    arrivals.disconnect();
    // The page works without it, and the next visit tries again.
    navigator.serviceWorker.register("/service-worker.js").catch(() => {});
  };
  let quiet = setTimeout(install, QUIET_MS);
  const arrivals = new PerformanceObserver((list) => {
    if (!list.getEntries().some(({ name }) => name.includes("/assets/"))) return;
    clearTimeout(quiet);
    quiet = setTimeout(install, QUIET_MS);
  });
  arrivals.observe({ type: "resource" });
}
