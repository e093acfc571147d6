/** Only secure pages have service workers. Where one is refused, the page simply needs the network. */
export function keepForOffline(language: string): void {
  navigator.serviceWorker?.register(`service-worker.js?lang=${language}`).catch(() => {});
}
