/** Gives the worker once it is running. It fails where a browser has none, as on plain http. */
export async function startServiceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/app/service-worker.js", { scope: "/app" });
  return navigator.serviceWorker.ready;
}
