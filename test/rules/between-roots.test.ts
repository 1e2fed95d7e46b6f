import { expect, test } from "vitest";
import { renderMarkdown } from "../../src/render/review.ts";
import { plan, change as planned, review } from "../released/support.ts";
import { change, resource, root } from "../targets/repo.ts";

const reads = (use: string, key = '"net"') =>
  `data "terraform_remote_state" "net" {\n  backend = "s3"\n  config = { bucket = "states", key = ${key} }\n}\n${resource(use)}`;
const ZONE = "data.terraform_remote_state.net.outputs.zone";
const net = (name: string) => root("net", { "main.tf": `output "${name}" {\n  value = 1\n}\n` });

test("a renamed output blocks while a root needs it, and only warns of one that may mean another state", async () => {
  const rename = async (before: string, after = before) =>
    (await change({ ...net("zone"), ...root("db", { "main.tf": before }) }, { ...net("area"), "db/main.tf": after }))
      .findings;
  expect(await rename(reads(ZONE))).toMatchObject([
    { rule: "output-removed", level: "error", target: "net", message: expect.stringContaining("`db/main.tf:6`") },
  ]);
  expect(await rename(reads(ZONE, '"n${data.x.y.z}"'))).toMatchObject([{ level: "warning" }]);
  expect(await rename(reads(`try(${ZONE}, 0)`))).toEqual([]);
  expect(await rename(reads(ZONE), reads(ZONE.replace("zone", "area")))).toEqual([]);
});

test("a deleted root names the lines that still read it", async () => {
  const deleted = Object.fromEntries(Object.keys(net("zone")).map((path) => [path, null]));
  const { findings } = await change({ ...net("zone"), ...root("db", { "main.tf": reads(ZONE) }) }, deleted);
  expect(findings).toMatchObject([{ rule: "root-removed", message: expect.stringContaining("`db/main.tf:6`") }]);
});

test("handovers: twins get blocks to paste, a destroyed import blocks, and a correct pair is one move", async () => {
  const gone = { entry: { action_reason: "delete_because_no_resource_config" } };
  const attachment = (role: string) => ({ role, policy_arn: "arn:aws:iam::1:policy/p" });
  const role = (name: string, account = 1) => ({ id: name, name, arn: `arn:aws:iam::${account}:role/${name}` });
  const imported = (name: string, account?: number) =>
    planned(`aws_iam_role.${name}`, role(name, account), role(name, account), {
      actions: ["no-op"],
      importing: { id: name },
    });
  const report = await review({
    base: { ...root("old"), ...root("new") },
    head: { "old/main.tf": resource("2"), "new/main.tf": resource("2") },
    plans: {
      old: plan([
        planned("aws_iam_role_policy_attachment.a", { id: "ci-2024", ...attachment("ci") }, null, gone),
        planned("aws_iam_role_policy_attachment.b", { id: "qa-2024", ...attachment("qa") }, null, gone),
        planned("aws_iam_role.lost", role("lost"), null, gone),
        planned("aws_iam_role.namesake", role("namesake"), null, gone),
        planned("aws_iam_role.kept", role("kept"), null, { actions: ["forget"] }),
      ]),
      new: plan([
        planned("aws_iam_role_policy_attachment.ci", null, attachment("ci"), { after_unknown: { id: true } }),
        planned("aws_iam_role_policy_attachment.b", null, attachment("other"), { after_unknown: { id: true } }),
        imported("lost"),
        imported("namesake", 2),
        imported("kept"),
      ]),
    },
  });
  const comment = renderMarkdown(report, { maxBytes: 60_000, failOn: "error", acceptable: true });
  expect(report.findings.filter(({ rule }) => rule.startsWith("handover"))).toMatchObject([
    {
      rule: "handover-unsafe",
      target: "old",
      address: "aws_iam_role.lost",
      fix: expect.stringContaining("destroy = false"),
    },
    {
      rule: "handover-missing",
      address: "aws_iam_role_policy_attachment.a",
      fix: expect.stringContaining('to = aws_iam_role_policy_attachment.ci\n  id = "ci/arn:aws:iam::1:policy/p"'),
    },
  ]);
  expect(comment.split("\n").filter((line) => line.includes("aws_iam_role.kept"))).toEqual([
    expect.stringContaining("moves from"),
  ]);
});
