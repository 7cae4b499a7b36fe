// On HTTPS or localhost, have the browser keep the pocket edition for when there is no signal.
{
  const ONCE_SETTLED = 2000; // so that the page that was asked for comes first
  const { worker } = document.currentScript.dataset;
  // A browser that refuses, as in a private window, only goes without.
  setTimeout(() => navigator.serviceWorker?.register(worker).catch(() => {}), ONCE_SETTLED);
}
