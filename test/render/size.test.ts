import fc from "fast-check";
import { expect, test } from "vitest";
import { renderComment, renderText } from "../../src/render/review.ts";
import { htmlOf, linksOf, rowsOf, textOf } from "./page.ts";
import { change, finding, LINKS, markdownOf, OPTIONS, report, target, times } from "./reports.ts";

const created = (address: string) => change("create", address, { attributes: [{ path: "input", after: '"détail"' }] });
const withinLimit = (review, maxBytes = OPTIONS.maxBytes) => {
  const markdown = markdownOf(review, { maxBytes });
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
  return markdown;
};

test("a comment that just fits is whole, and one byte less costs detail first", () => {
  const review = report([
    target(
      "app",
      times(20, (n) => created(`new.r${n}`)),
    ),
  ]);
  const whole = markdownOf(review);
  expect(withinLimit(review, Buffer.byteLength(whole))).toBe(whole);
  expect(whole).not.toContain("Left out");

  const cut = withinLimit(review, Buffer.byteLength(whole) - 1);
  expect(rowsOf(cut)).toEqual(rowsOf(whole));
  expect(textOf(cut)).toContain("Left out: details.");
  expect(linksOf(cut)).toEqual([LINKS.summary]);
});

test("200 targets with 5,000 changes keep every count and the one deletion, and say what is missing", () => {
  const targets = times(200, (unit) =>
    target(
      `live/u${unit}`,
      times(25, (n) => created(`new.u${unit}_${n}`)),
    ),
  );
  targets[199]?.changes.push(change("delete", "db.precious"));
  const markdown = withinLimit(report(targets));
  const counts = rowsOf(markdown, "Target");
  expect(counts).toContainEqual(["Total of 200 targets", "5,000", "", "", "1"]);
  expect(counts.filter(([name]) => name?.startsWith("live/"))).toHaveLength(200);

  const text = textOf(markdown);
  const missing = 5000 - (text.match(/new\.u\d+_\d+/g)?.length ?? 0);
  expect(text).toContain("db.precious");
  expect(text).toContain(`Left out: ${missing.toLocaleString("en-US")} non-destructive changes`);
});

test("at any limit, no harmless change is shown while a dangerous one is not, and every fold is closed", () => {
  const actions = fc.array(fc.constantFrom("create", "update", "replace", "delete"), { minLength: 1, maxLength: 25 });
  fc.assert(
    fc.property(fc.array(actions, { minLength: 1, maxLength: 8 }), fc.nat(9000), (plans, maxBytes) => {
      const targets = plans.map((plan, unit) =>
        target(
          `t${unit}`,
          plan.map((action, n) => change(action, `${action}.é${unit}_${n}`)),
        ),
      );
      const html = htmlOf(withinLimit(report(targets), maxBytes));
      const dangerous = plans.flat().filter((action) => action === "replace" || action === "delete").length;
      if (/(create|update)\.é/.test(html)) expect(html.match(/(replace|delete)\.é/g) ?? []).toHaveLength(dangerous);
      expect(html.split("<details>").length).toBe(html.split("</details>").length);
    }),
    { seed: 20260, numRuns: 150 },
  );
});

test("a follower whose root was left out is not indented under another row", () => {
  const changes = times(300, (n) => [
    change("update", `root.r${n}`),
    change("replace", `vm.r${n}`, { follows: [`root.r${n}`] }),
  ]);
  const text = textOf(withinLimit(report([target("app", changes.flat())]), 8000));
  expect(text).toContain("follows root.r0");
  expect(text).not.toContain("↳");
});

test("10,000 targets crowd out neither the total, a finding nor a deletion", () => {
  const targets = times(10_000, (n) => target(`${"long/".repeat(50)}${n}`, [created(`new.r${n}`)]));
  const review = report(
    [...targets, target("z", [change("delete", "db.precious")])],
    [finding("backend-changed", "Moves.")],
  );
  expect(textOf(withinLimit(review))).toMatch(/Total of 10,001 targets.*Moves\..*db\.precious/s);
});

test("thousands of findings are listed or counted under their rule, and so can be accepted", () => {
  const findings = [
    ...times(5000, (n) => finding("stateful-destroy", `Risk ${n}.`)),
    finding("backend-changed", "Moves."),
  ];
  const { markdown, shown } = renderComment(
    report([target("app", [change("delete", "db.precious")])], findings),
    OPTIONS,
  );
  const text = textOf(markdown);
  const missing = 5000 - (text.match(/Risk \d+/g)?.length ?? 0);
  expect(text).toContain(`${missing.toLocaleString("en-US")} of stateful-destroy`);
  expect(text).toMatch(/Moves\..*plansight:accept.*db\.precious/s);
  expect(shown.size).toBe(5001);
});

test("a limit with room for the verdict alone shows no finding", () => {
  const review = report([], [finding("backend-changed", "Moves.")]);
  expect(renderComment(review, { ...OPTIONS, maxBytes: 50 })).toEqual({
    markdown: "plansight: Blocked by 1 finding",
    shown: new Set(),
  });
});

test.each([["x"], ["`"], ["|<"], ["\u202e"], ["line\n"], ['["']])(
  "5 MB of %j in any place leaves room for the rest",
  (unit) => {
    const huge = unit.repeat(5_000_000 / unit.length);
    const attributes = [
      { path: "body", before: huge, after: `${huge}!` },
      { path: "script", line: 1, after: huge },
    ];
    const changes = [
      change("replace", `a.b${huge}`, { attributes, forcedBy: ["body"], why: huge }),
      created("new.small"),
    ];
    const review = report(
      [target(huge, changes, { notes: [huge] })],
      [finding("index-shift", huge, { fix: `${huge}.`, file: huge })],
    );
    expect(textOf(withinLimit(review))).toContain("new.small");
  },
);

test("the text for a log is shortened in the same way", () => {
  const review = report([
    target("app", [...times(300, (n) => created(`new.r${n}`)), change("delete", "old.precious")]),
  ]);
  const text = renderText(review, { failOn: "error", colour: false, maxBytes: 2_000 });
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2_000);
  expect(text).toMatch(/Shortened to fit.*The report file holds everything.*old\.precious/s);
});
