import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ReckonerError } from "../math/errors.js";
import { LIMITS } from "../math/limits.js";
import type { FallbackOptions } from "../solver/fallback/index.js";
import type { Language } from "../text/index.js";
import { addBankRoutes, type BankService } from "./bank-routes.js";
import { failureOf, statusOf } from "./errors.js";
import { type Access, guard, SAFE_HEADERS } from "./guards.js";
import type { Metrics } from "./metrics.js";
import { addPage } from "./page.js";
import { addProblemRoutes } from "./problem-routes.js";
import { BATCH_ITEMS } from "./requests.js";
import * as results from "./results.js";
import { type App, addRoute, type Env, noSuchRoute } from "./route.js";
import { VERSION } from "./version.js";

export interface Service extends BankService {
  access: Access;
  metrics: Metrics;
  fallback: FallbackOptions;
  languages: Language[];
  starter: boolean;
  /** The folder of the built page. */
  page: string;
  isStopping(): boolean;
  log?(line: string): void;
}

function replyWithError(error: unknown, c: Context<Env>): Response {
  const failure = failureOf(error);
  const status = statusOf(failure);
  if (status === 503) c.header("Retry-After", "1");
  return c.json(failure, status as ContentfulStatusCode);
}

function addOwnRoutes(app: App, service: Service): void {
  const { metrics, languages, writable, starter, uploadBytes, access } = service;
  addRoute(app, {
    method: "get",
    path: "/v1/info",
    name: "info",
    summary: "What this server can do.",
    result: results.info,
    handle: () => ({
      version: VERSION,
      languages,
      bank: { writable, starter },
      fallback: service.fallback.fallbackUrl !== undefined,
      limits: { ...LIMITS, batchItems: BATCH_ITEMS, uploadBytes },
    }),
  });
  addRoute(app, {
    method: "get",
    path: "/healthz",
    name: "health",
    summary: "Whether the server is up. It waits for no worker, and needs no token.",
    result: results.health,
    handle: () => ({ status: "ok" }),
  });
  addRoute(app, {
    method: "get",
    path: "/metrics",
    name: "metrics",
    summary: "Metrics for Prometheus.",
    gives: { "text/plain": { schema: { type: "string" } } },
    handle: async (_, c) =>
      c.body(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType }),
  });
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  addRoute(app, {
    method: "get",
    path: "/openapi.json",
    name: "openApi",
    summary: "This document.",
    gives: { "application/json": { schema: { type: "object" } } },
    handle: () => document,
  });
  // Made now, because making it later would hold up /healthz.
  const document: object = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Reckoner", version: VERSION, description: "Solve, search and grade arithmetic word problems." },
    security: access.token === undefined ? [] : [{ token: [] }],
  });
}

export function createApp(service: Service): App {
  const app: App = new OpenAPIHono<Env>();
  app.use(async (c, next) => {
    const started = performance.now();
    for (const [name, value] of SAFE_HEADERS) c.env.outgoing.setHeader(name, value);
    await next();
    const [route, elapsed] = [c.get("route") ?? "other", performance.now() - started];
    service.metrics.countRequest(c.req.method, route, c.res.status, elapsed / 1000);
    service.log?.(`${new Date().toISOString()} ${c.req.method} ${route} ${c.res.status} ${elapsed.toFixed(1)} ms`);
    if (service.isStopping() && !c.env.outgoing.headersSent) c.env.outgoing.setHeader("Connection", "close");
  });
  app.use(guard(service.access), async (_, next) => {
    if (service.isStopping()) throw new ReckonerError("stopping", "The server is stopping.");
    await next();
  });
  addProblemRoutes(app, service.pool, service.metrics, service.fallback);
  addBankRoutes(app, service);
  addOwnRoutes(app, service);
  addPage(app, service.page);
  app.notFound((c) => replyWithError(noSuchRoute(app, c), c));
  app.onError(replyWithError);
  return app;
}
