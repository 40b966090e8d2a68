import { existsSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import type { App } from "./route.js";

const NO_PAGE = "This build has no web page. The API is described at /openapi.json.\n";

/** Serves the built page. Its assets have a hash in their names, so they never go stale. */
export function addPage(app: App, folder: string): void {
  if (!existsSync(folder)) return void app.get("/", (c) => c.text(NO_PAGE));
  const serveFile = serveStatic({
    root: folder,
    onFound(_, c) {
      c.set("route", "page");
      const { outgoing } = c.env;
      outgoing.setHeader(
        "Cache-Control",
        c.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
      );
    },
  });
  app.get("*", serveFile);
}
