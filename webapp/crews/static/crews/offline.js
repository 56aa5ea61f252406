// Asks the service worker to save this page and the linked orders for use without a connection.
const notice = document.getElementById("offline-state");

async function saveOrders() {
  const links = [...document.querySelectorAll("a[data-save-offline]")];
  const paths = new Set(links.map(({ pathname }) => pathname)).add(notice.dataset.ordersUrl);
  // A worker that controls this page has just saved it.
  if (navigator.serviceWorker.controller) paths.delete(location.pathname);
  else paths.add(location.pathname);
  await navigator.serviceWorker.register(notice.dataset.workerUrl);
  const { active: worker } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([...paths], [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

// Without HTTPS there is no service worker. The outbox does not depend on one.
if (document.getElementById("saved-copy").hidden)
  saveOrders()
    .catch(() => false)
    .then((isSaved) => {
      notice.textContent = isSaved
        ? "Saved on this phone: it opens without a connection."
        : "This page needs a connection to open, so keep it open. What you enter is kept.";
    });
