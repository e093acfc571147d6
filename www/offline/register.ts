/** Only secure pages have service workers. Where one is refused, the page simply needs the network. */
export function keepForOffline(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
