// One description of a route both validates its requests and documents it, so the two cannot drift apart.
import type { HttpBindings } from "@hono/node-server";
import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { z } from "zod";
import { ReckonerError } from "../math/errors.js";
import { readJson } from "./body.js";
import type { Pool } from "./pool.js";
import { validate } from "./requests.js";
import { failure } from "./results.js";

export type Env = { Bindings: HttpBindings; Variables: { route?: string } };
export type App = OpenAPIHono<Env>;
type Content = NonNullable<NonNullable<RouteConfig["request"]>["body"]>["content"];

export interface Route<Body extends z.ZodType, Query extends z.ZodObject> {
  method: "get" | "post" | "patch" | "delete";
  /** As OpenAPI writes it: `/v1/bank/rows/{id}`. */
  path: string;
  name: string;
  summary: string;
  params?: z.ZodObject;
  query?: Query;
  body?: Body;
  /** What to document for a body that the handler checks by itself. */
  takes?: Content;
  result?: z.ZodType;
  /** Replies of other types than JSON. */
  gives?: Content;
  /** The pool whose queue must have room. */
  pool?: Pool;
  handle(input: z.output<Body> & z.output<Query>, c: Context<Env>): Promise<object> | object;
}

export const BYTES = { "application/octet-stream": { schema: { type: "string", format: "binary" } } } as const;
export const json = (schema: z.ZodType): Content => ({ "application/json": { schema } });

export function addRoute<Body extends z.ZodType, Query extends z.ZodObject>(app: App, route: Route<Body, Query>): void {
  const { method, path, name, summary, params, query, body, result, pool } = route;
  const content = route.takes ?? (body && json(body));
  app.openAPIRegistry.registerPath({
    method,
    path,
    operationId: name,
    summary,
    request: { params, query, body: content && { content, required: !body?.safeParse({}).success } },
    responses: {
      200: { description: "Done.", content: { ...(result && json(result)), ...route.gives } },
      "4XX": {
        description: "The request is at fault. The error names the field or the limit.",
        content: json(failure),
      },
      "5XX": { description: "With 503, try again after `Retry-After` seconds.", content: json(failure) },
    },
  });
  app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), async (c) => {
    c.set("route", path);
    // Before the body, so that refusing costs next to nothing; and after it, since the queue may have filled meanwhile.
    pool?.admit();
    const input = {
      ...(query && validate(query, c.req.query())),
      ...(body && (validate(body, await readJson(c.env.incoming)) as object)),
      ...(params && validate(params, c.req.param())),
    };
    pool?.admit();
    const reply = await route.handle(input as never, c);
    return reply instanceof Response ? reply : c.json(reply);
  });
}

/** Says which methods a known path takes, where the router would only say that it found nothing. */
export function noSuchRoute(app: App, c: Context<Env>): ReckonerError {
  const methods = app.openAPIRegistry.definitions.flatMap((definition) => {
    if (definition.type !== "route") return [];
    const { path, method } = definition.route;
    return new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`).test(c.req.path) ? [method.toUpperCase()] : [];
  });
  if (methods.length === 0) return new ReckonerError("not-found", "There is no such route. /openapi.json lists them.");
  c.header("Allow", methods.join(", "));
  return new ReckonerError("wrong-method", `This route takes ${methods.join(" or ")}.`);
}
