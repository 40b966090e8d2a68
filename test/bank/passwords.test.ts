import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { inspect } from "node:util";
import { afterAll, expect, test } from "vitest";
import { openBank } from "../../src/bank/index.js";

// A server that hangs up on everyone.
const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => server.close());
const HOST = `127.0.0.1:${(server.address() as AddressInfo).port}`;

test.each([
  `postgres://ann:hunter2@${HOST}/school`,
  `postgresql://ann@${HOST}/school?password=hunter2`,
  `postgres://ann:a@hunter2@${HOST}/school`,
  `postgres://ann:12/hunter2@${HOST}/school`,
  `postgres://ann:12#hunter2@${HOST}/school`,
  `postgres:/ann:hunter2@${HOST}/school`,
  `mysql://ann:hunter2@${HOST}/school`,
  "dbname=school password=hunter2",
])("the password in %s is in no error", async (location) => {
  const error = await openBank(location).catch((thrown) => thrown);
  expect(error.name).toBe("ReckonerError");
  expect(inspect(error)).not.toContain("hunter2");
});

test.runIf(process.env.RECKONER_TEST_POSTGRES)("a wrong password is named, and not shown", async () => {
  const url = new URL(process.env.RECKONER_TEST_POSTGRES as string);
  url.username = "nobody_known";
  url.password = "hunter2";
  const error = await openBank(url.href).catch((thrown) => thrown);
  expect(error.message).toContain("nobody_known");
  expect(inspect(error)).not.toContain("hunter2");
});
