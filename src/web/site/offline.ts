// The service worker. It keeps the page's own files; the solver keeps the models and the runtime itself.

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot have the types of a page and of a service worker in one project.
const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const ROOT = scope.registration.scope;
const PREFIX = `reckoner-page ${ROOT} `;
const CACHE = PREFIX + SHELL.version;
const FILES = SHELL.files.map((file) => new URL(file, ROOT).href);

// A new release takes over once the old one's tabs are closed, so no page mixes files of the two.
scope.addEventListener("install", (event) => {
  const requests = FILES.map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
}

scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

scope.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (event.request.method !== "GET" || !FILES.includes(url)) return;
  const cached = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
