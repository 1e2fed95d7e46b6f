// The line on what a push changed, over the runs of one pull request.
import { expect, test } from "vitest";
import { parseBody } from "../../src/gate/record.ts";
import { commentOnFailure, judgeReview } from "../../src/gate/review.ts";
import { renderComment } from "../../src/render/review.ts";
import { change, OPTIONS, report, target, times } from "../render/reports.ts";

function createPullRequest() {
  let body: string;
  const createJob = (head) => ({
    event: { kind: "pull-request", number: 1, head, baseRef: "main" },
    forge: {
      readPullRequest: async () => ({
        head,
        baseRef: "main",
        comment: body && { body, writtenAt: 1 },
        listLabelEvents: async () => [],
        writeComment: async (text) => {
          body = text;
          return "url";
        },
      }),
    },
    commentId: "",
    comments: true,
    cancel: new AbortController().signal,
    setCommentUrl: () => {},
    renderComment: ({ report }, maxBytes, since) => renderComment(report, { ...OPTIONS, maxBytes, since }),
  });
  return {
    record: () => parseBody(body, 1).record,
    fail: (head) => commentOnFailure(createJob(head), "Failed."),
    async review(head, ...targets) {
      await judgeReview(createJob(head), report(targets), { failOn: "error", acceptBy: "anyone" }, []);
      expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536);
      return /^\*\*Since the review of\*\* (.*)$/m.exec(body)?.[1].replaceAll("`", "");
    },
  };
}

const plan = (digests, name = "app") =>
  target(
    name,
    Object.entries(digests).map(([address, digest]) => change("create", `a.${address}`, { digest })),
    { digestVersion: 2 },
  );

test("stays through every run of a commit, also one that fails, until the next push", async () => {
  const pull = createPullRequest();
  const first = plan({ kept: "1", edited: "1", dropped: "1" });
  expect([await pull.review("one", first), await pull.review("one", first)]).toEqual([undefined, undefined]);
  const second = plan({ kept: "1", edited: "2", added: "1" });
  const line = "one · new: a.added · altered: a.edited · gone: a.dropped";
  await pull.fail("two");
  expect([await pull.review("two", second), await pull.review("two", second)]).toEqual([line, line]);
  await pull.fail("two");
  expect(await pull.review("two", second)).toBe(line);
  expect(await pull.review("three", second)).toBe("two · the changes look the same");
});

test("lists no change of an earlier review of which nothing is left", async () => {
  const pull = createPullRequest();
  await pull.review("one", plan({ a: "1", b: "1" }));
  expect(await pull.review("two", plan({ c: "1" }))).toBe("one · new: a.c · gone: all that it listed");
});

test("keeps no digest of a value that the comment no longer shows", async () => {
  const pull = createPullRequest();
  await pull.review("one", plan({ db: "with the password" }));
  const [{ digest, entries }] = pull.record().targets;
  await pull.review("two", plan({ db: "without it" }));
  for (const old of [digest, entries[0][1]]) expect(JSON.stringify(pull.record())).not.toContain(old);
});

test("calls nothing gone in a plan that failed, and compares once it succeeds", async () => {
  const pull = createPullRequest();
  await pull.review("one", plan({ a: "1" }), plan({ a: "1" }, "db"));
  const failed = target("app", [], { status: "failed" });
  expect(await pull.review("two", failed)).toBe("one · gone: a.a (db) · not compared in full: app");
  expect(await pull.review("two", plan({ a: "1" }))).toBe("one · gone: a.a (db)");
});

test("calls nothing altered because an earlier release made its digest", async () => {
  const pull = createPullRequest();
  await pull.review("one", { ...plan({ a: "old" }), digestVersion: undefined });
  expect(await pull.review("two", plan({ a: "new", b: "1" }))).toBe("one · new: a.b · not compared in full");
});

test("calls nothing new that the record had no room for, and takes no room from verify", async () => {
  const pull = createPullRequest();
  const many = Object.fromEntries(times(2500, (n) => [`r[${n}]`, `${n}`]));
  await pull.review("one", plan(many));
  const named = pull.record().targets[0].entries.length;
  expect(await pull.review("two", plan({ ...many, "r[0]": "x" }))).toBe("one · altered: a.r[0] · not compared in full");
  expect(pull.record().targets[0].entries.length).toBeGreaterThan(named - 10);
});
