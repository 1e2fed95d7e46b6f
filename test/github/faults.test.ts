import { expect, test } from "vitest";
import { wasRefused } from "../../src/github/client.ts";
import { findComment, writeComment } from "../../src/github/comment.ts";
import { connected } from "./connect.ts";

const place = { number: 1, commentId: "" };
const BODY = "<!-- plansight -->\nreview";
const BAD_GATEWAY = { status: 502, body: { message: "Bad Gateway" } };
const posts = ({ line }) => line === "POST issues/1/comments";

test.each([BAD_GATEWAY, "drop", "cut", "hang"])("a read outlasts %j", async (fault) => {
  const { server, github } = await connected(fault === "hang" ? { timeoutMs: 2000 } : {});
  const { id } = server.addComment(BODY, server.self.login);
  server.intercept = (_request, answer) => (server.requests.length === 1 ? fault : answer());
  expect((await findComment(github, place)).id).toBe(id);
});

test("the attempts have a bound", async () => {
  const { server, github } = await connected();
  server.intercept = () => BAD_GATEWAY;
  await expect(findComment(github, place)).rejects.toThrow("Bad Gateway");
  expect(server.requests).toHaveLength(4);
});

test("after a cancel a request gets one attempt", async () => {
  const { server, github } = await connected({ cancel: AbortSignal.abort() });
  server.intercept = () => BAD_GATEWAY;
  await expect(findComment(github, place)).rejects.toThrow();
  expect(server.requests).toHaveLength(1);
});

test.each([
  [BAD_GATEWAY, true],
  [BAD_GATEWAY, false],
  ["drop", true],
  ["drop", false],
  ["cut", true],
])("a POST that ends in %j, having taken effect: %s, leaves one comment", async (fault, takesEffect) => {
  const { server, github } = await connected();
  server.intercept = (request, answer) => {
    if (server.requests.length > 1 || !posts(request)) return answer();
    if (takesEffect) answer();
    return fault;
  };
  const url = await writeComment(github, place, undefined, BODY);
  expect(server.ours).toMatchObject([{ body: BODY, html_url: url }]);
});

test("a failed POST is not repeated while nobody can tell whether it took effect", async () => {
  const { server, github } = await connected();
  server.intercept = () => BAD_GATEWAY;
  await expect(writeComment(github, place, undefined, BODY)).rejects.toThrow();
  expect(server.requests.filter(posts)).toHaveLength(1);
});

const SERVER_TIME = "Mon, 01 Jan 2001 00:00:00 GMT";
const resetIn = (seconds) => ({
  date: SERVER_TIME,
  "x-ratelimit-remaining": "0",
  "x-ratelimit-reset": String(Date.parse(SERVER_TIME) / 1000 + seconds),
});

test.each([
  [403, { "retry-after": "1" }],
  [429, resetIn(1)],
])("a rate limit is waited out: %i with %j", async (status, headers) => {
  const { server, github } = await connected();
  let end: number;
  server.intercept = (_request, answer) => {
    end ??= Date.now() + 950;
    return Date.now() < end ? { status, headers, body: { message: "API rate limit exceeded" } } : answer();
  };
  await writeComment(github, place, undefined, BODY);
  expect([server.requests.length, server.ours.length]).toEqual([2, 1]);
});

test.each([resetIn(3000), {}])(
  "a rate limit that lasts is not waited for, nor blamed on a permission: %j",
  async (headers) => {
    const { server, github } = await connected();
    server.intercept = () => ({ status: 403, headers, body: { message: "You have exceeded a secondary rate limit" } });
    const error = await findComment(github, place).catch((cause) => cause);
    expect([server.requests.length, wasRefused(error)]).toEqual([1, false]);
  },
);

test("a refusal is not repeated", async () => {
  const { server, github } = await connected();
  server.readOnly = true;
  const error = await writeComment(github, place, undefined, BODY).catch((cause) => cause);
  expect([server.requests.length, wasRefused(error)]).toEqual([1, true]);
});
