// Causes and origins as the built CLI reports them.
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { reportOf } from "../support/cli.ts";
import { Repository } from "../support/repository.ts";
import { block, call, data, variables } from "./support.ts";

const summaryOf = ({ targets: [{ changes }] }) =>
  Object.fromEntries(
    changes.map(({ address, origin, causes, follows }) => [
      address.replace("terraform_data.", ""),
      [origin, ...causes.map(({ file, line }) => `${file}:${line}`), ...follows],
    ]),
  );

test("a git module is followed inside, until its ref changes", async () => {
  const library = await Repository.create({ engine: "none" });
  const main = (prefix) =>
    variables("size", "zone") +
    block("locals", `size = "${prefix}-\${var.size}"`, "zone = var.zone") +
    data("disk", "input = local.size") +
    call("net", "./net", "zone = local.zone");
  await library.commit({ "main.tf": main("a"), "net/main.tf": variables("zone") + data("vpc", "input = var.zone") });
  await library.git("tag", "v1");
  await library.commit({ "main.tf": main("b") });
  await library.git("tag", "v2");

  const repository = await Repository.create({ providers: [] });
  const root = (ref, size, zone) => ({
    "main.tf": call("m", `git::${pathToFileURL(library.dir)}?ref=${ref}`, `size = ${size}`, `zone = ${zone}`),
  });
  await repository.commit({ "backend.tf": repository.state.backend(), ...root("v1", 1, 1) });
  await repository.apply();

  repository.write(root("v1", 2, 2));
  expect(summaryOf(await reportOf(repository))).toEqual({
    "module.m.disk": ["pr", "main.tf:3"],
    "module.m.module.net.vpc": ["pr", "main.tf:4"],
  });
  repository.write(root("v2", 1, 1));
  expect(summaryOf(await reportOf(repository))).toEqual({ "module.m.disk": ["pr", "main.tf:2"] });
});

test("the plan of the base clears a guess, or confirms it", async () => {
  const repository = await Repository.create({ providers: [] });
  const main = (a, b) => ({ "main.tf": data("a", `input = ${a}`) + data("b", `input = ${b}`) });
  await repository.commit({ "backend.tf": repository.state.backend(), ...main('"old"', '"old"') });
  await repository.apply();
  await repository.commit(main('"ab"', '"old"'));
  repository.write(main('strrev("ba")', 'strrev("wen")'));
  expect(summaryOf(await reportOf(repository))).toEqual({ a: ["not-pr"], b: ["pr", "main.tf:5"] });
});
