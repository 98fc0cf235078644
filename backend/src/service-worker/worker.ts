// The dashboard's service worker. It is served as it is compiled, so it can import only types, and
// only in this form. It stores nothing: a phone that is lost holds no customer's details.

type Notice = import("@lbl/domain/alert/alert").Notice;
type AlertSetUp = import("@lbl/domain/alert/schemas").AlertSetUp;

// Safe: TypeScript's library types `self` for every kind of worker.
const worker = self as unknown as ServiceWorkerGlobalScope;

const NO_CONNECTION = `<!doctype html>
<html lang="en-ZA">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>No connection</title>
<style>
  main { font: 1rem/1.5 system-ui, sans-serif; max-width: 22rem; margin: 25vh auto 0; padding: 1rem; text-align: center }
  h1 { font-size: 1.25rem }
  button { font: inherit; color: #fff; background: #1f4c45; border: 0; border-radius: .5rem; padding: .75rem 1.5rem }
</style>
<main>
  <h1>No connection</h1>
  <p>This device cannot reach the shop. Check your signal or data. If other sites open, the shop itself may be down.</p>
  <button onclick="location.reload()">Try again</button>
</main>
<script>addEventListener("online", () => location.reload())</script>
</html>`;

async function openPage({ request, preloadResponse }: FetchEvent): Promise<Response> {
  try {
    const preloaded: unknown = await preloadResponse;
    return preloaded instanceof Response ? preloaded : await fetch(request);
  } catch {
    const headers = { "content-type": "text/html", "cache-control": "no-store" };
    return new Response(NO_CONNECTION, { status: 503, headers });
  }
}

function show({ title, body, page, tag }: Notice): Promise<void> {
  const pictures = { icon: "/app/icon-192.png", badge: "/app/badge.png" };
  // Without `renotify`, one that takes another's place makes no sound.
  const options = { body, tag, renotify: true, data: page, ...pictures };
  return worker.registration.showNotification(title, options);
}

/** A window on another page is left as it is, since it may hold a half-filled form. */
async function goTo(page: string): Promise<void> {
  const { href } = new URL(page, worker.location.origin);
  const windows = await worker.clients.matchAll({ type: "window" });
  const there = windows.find(({ url }) => url === href);
  await (there ? there.focus() : worker.clients.openWindow(href));
}

/** Only for a device that the shop still knows: one that was removed stays removed. */
async function renewSubscription(): Promise<void> {
  const answer = await fetch("/admin/shop/alerts");
  if (!answer.ok) return;
  // Safe: the tests hold every route's answer to its schema.
  const { public_key, devices } = (await answer.json()) as AlertSetUp;
  const device = devices.find(({ is_this }) => is_this);
  if (!device) return;
  const subscription = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: public_key,
  });
  await fetch(`/admin/shop/alerts/devices/${device.id}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ subscription }),
  });
}

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  // With the preload, a page is fetched while the worker is still waking.
  event.waitUntil(
    Promise.all([worker.clients.claim(), worker.registration.navigationPreload.enable()]),
  );
});

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(openPage(event));
});

// Safe: only the shop has the key to push to this worker.
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json() as Notice)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(String(event.notification.data)));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renewSubscription()));
