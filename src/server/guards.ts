// Who may call. On loopback the danger is a web page in the user's own browser; elsewhere it is anyone.
import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { worksheetPage } from "../bank/worksheet-page.js";
import { ReckonerError } from "../math/errors.js";

export interface Access {
  loopback: boolean;
  /** The name that the server was told to listen on. */
  host: string;
  token?: string;
  /** Other sites that may call from a browser. Their hosts are accepted too, for a reverse proxy. */
  origins: string[];
}

// A worksheet that the page shows in a frame or a window inherits this policy, so its one style sheet is allowed.
const WORKSHEET_STYLE = /<style>(.*?)<\/style>/s.exec(worksheetPage([]))?.[1] ?? "";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  `style-src 'self' 'sha256-${digest(WORKSHEET_STYLE).toString("base64")}'`,
  "img-src 'self' data:",
  "font-src 'self'",
  "manifest-src 'self'",
  "frame-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join("; ");

export const SAFE_HEADERS = new Map([
  ["Content-Security-Policy", POLICY],
  ["X-Content-Type-Options", "nosniff"],
  ["Referrer-Policy", "no-referrer"],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Cache-Control", "no-store"],
]);

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(address: string): boolean {
  const family = isIP(address);
  return family !== 0 && LOOPBACK.check(address, family === 6 ? "ipv6" : "ipv4");
}

export function originOf(text: string): string {
  if (/^https?:\/\/[^/*]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new ReckonerError("bad-input", `An origin looks like https://maths.example.org, not "${text}".`);
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** The page and the API's description hold no data, and a browser cannot send a token when it opens them. */
function isPrivate(path: string): boolean {
  return path.startsWith("/v1/") || path === "/metrics";
}

export function guard({ loopback, host: ownHost, token, origins }: Access): MiddlewareHandler {
  const names = new Set(["localhost", "127.0.0.1", ownHost.toLowerCase(), ...origins.map((o) => new URL(o).hostname)]);
  const expected = token === undefined ? undefined : digest(token);

  /** A foreign name that resolves to loopback is how a site gets round the browser's same-origin rule. */
  function isOwn(host: string): boolean {
    const name = host.toLowerCase().replace(/:\d+$/, "");
    return names.has(name) || isLoopback(name.replace(/^\[(.*)\]$/, "$1"));
  }

  return async (c, next) => {
    const [host = "", origin] = [c.req.header("host"), c.req.header("origin")];
    if (loopback && !isOwn(host))
      throw new ReckonerError("forbidden", "The Host header does not name this machine. See --allow-origin.");
    if (origin !== undefined && origins.includes(origin)) {
      c.header("Access-Control-Allow-Origin", origin);
      c.header("Access-Control-Expose-Headers", "Retry-After, Content-Disposition");
      c.header("Vary", "Origin");
      if (c.req.method === "OPTIONS") {
        c.header("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE");
        c.header("Access-Control-Allow-Headers", "Authorization, Content-Type");
        return c.body(null, 204);
      }
    } else if (loopback) {
      // An image or a link on another site sends no Origin, but the browser still says where it came from.
      const foreign =
        origin === undefined
          ? isPrivate(c.req.path) && c.req.header("sec-fetch-site")?.endsWith("-site")
          : origin !== `http://${host}`;
      if (foreign) throw new ReckonerError("forbidden", "The Origin is another site. See --allow-origin.");
    }
    if (expected && isPrivate(c.req.path)) {
      const given = /^Bearer +(.*)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
      if (!timingSafeEqual(digest(given), expected)) {
        c.header("WWW-Authenticate", "Bearer");
        throw new ReckonerError("unauthorized", "Send the server's token in the header Authorization: Bearer TOKEN.");
      }
    }
    await next();
  };
}
