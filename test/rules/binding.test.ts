import { expect, test } from "vitest";
import { change } from "../released/support.ts";
import { backend, s3 } from "../targets/repo.ts";
import { findingsOf } from "./plan/support.ts";

function destroy({ code = s3("a"), before = { id: "logs" }, marks = {} }) {
  const files = { "backend.tf": code };
  const plan = [change("aws_s3_bucket.a", before, null, { before_sensitive: marks })];
  return findingsOf("stateful-destroy", plan, { base: files, head: files })[0];
}

const pg = (text: string) => ({ code: backend("pg", `conn_str = "${text}"`) });
const secret = (id: string) => ({ before: { id }, marks: { id: true } });

test.each([
  ["another backend", {}, { code: s3("b") }, false],
  ["another object", {}, { before: { id: "files" } }, false],
  ["a namesake", { before: { id: "a", arn: "arn:1" } }, { before: { id: "a", arn: "arn:2" } }, false],
  ["another database of states", pg("postgres://u@one/db"), pg("postgres://u@two/db"), false],
  ["the same object with other settings", {}, { before: { id: "logs", tags: { A: "b" } } }, true],
  [
    "another password of the backend",
    pg("postgres://u:one@h/db?password=1"),
    pg("postgres://u:two@h/db?password=2"),
    true,
  ],
  ["another password among keywords", pg("host=h password=one"), pg("host=h password=two"), true],
  ["another secret id", secret("Zq81-made-up-1"), secret("Zq81-made-up-2"), true],
])("%s keeps the key, and the binding: %#", (_name, first, second, isSame) => {
  const [one, other] = [destroy(first), destroy(second)];
  expect([one.key === other.key, one.binding === other.binding]).toEqual([true, isSame]);
});
