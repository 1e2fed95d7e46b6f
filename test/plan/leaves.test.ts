import { expect, test } from "vitest";
import { diffLeaves } from "../../src/plan/leaves.ts";
import { formatPath } from "../../src/plan/path.ts";

test("a leaf forces the replacement at, under or above a replace path, also where its element has moved", () => {
  const kept = { name: "kept" };
  const before = { at: 1, under: { a: 1 }, above: { a: 1 }, beside: 1, list: [kept, { name: "a", size: 1 }] };
  const after = { at: 2, under: { a: 2 }, above: "text", beside: 2, list: [{ name: "a", size: 2 }] };
  const leaves = diffLeaves(before, after, [["at"], ["under"], ["above", "a"], ["list", 1, "size"]]);
  const paths = (forcing: boolean) =>
    leaves.filter(({ forces }) => forces === forcing).map(({ path }) => formatPath(path));
  expect(paths(true)).toEqual(["above", "at", "list[0].size", "under.a"]);
  expect(paths(false)).toEqual(["beside", "list[0].name"]);
});
