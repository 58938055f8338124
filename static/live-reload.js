// `cargo xtask serve` adds this to the page. It reloads into each new build, past the service worker.

setInterval(async () => {
  const own = document.querySelector("meta[name=build]")?.getAttribute("content") ?? "";
  // The worker's own script is the one file that it never answers for.
  const answer = await fetch("sw.js").catch(() => null);
  if (!answer?.ok || (await answer.text()).includes(own)) return;
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  location.reload();
}, 1000);
