// Downloaded modules, as the built CLI reviews them.
import { expect, test } from "vitest";
import { block, call, data, moved, variables } from "../causes/support.ts";
import { plansight, reportOf } from "../support/cli.ts";
import { publishModule } from "../support/modules.ts";
import { Repository } from "../support/repository.ts";

const at = ({ file, line, inModule }) => `${file}:${line}${inModule ? ` in ${at(inModule)}` : ""}`;
const causesOf = ({ targets: [{ changes }] }) =>
  Object.fromEntries(
    changes.map(({ address, origin, causes }) => [
      address.replace(/module\.|terraform_data\./g, ""),
      [origin, ...causes.map(at)],
    ]),
  );

async function applied(files, providers = []) {
  const repository = await Repository.create({ providers });
  await repository.commit({ "backend.tf": repository.state.backend(), ...files });
  await repository.apply();
  await repository.commit();
  return repository;
}

test("causes stay exact across a bump, and an unfetchable version leaves guesses and a note", async () => {
  const key = await publishModule({ "v1.0.0": data("key", "input = 1"), "v1.1.0": data("key", "input = 2") });
  const main = (prefix, keyTag, ...more) =>
    [
      'variable "size" {}\nvariable "zone" {}\n',
      block("locals", `size = "${prefix}-\${var.size}"`, "zone = var.zone"),
      call("key", key.source(keyTag)),
      data("disk", "input = local.size"),
      call("net", "./net", "zone = local.zone"),
      ...more,
    ].join("");
  const net = (name) => variables("zone") + data("vpc", "input = var.zone") + data(name);
  const { source, library } = await publishModule({
    "v1.0.0": { "main.tf": main("a", "v1.0.0", data("gone")), "net/main.tf": net("old") },
    "v1.1.0": {
      "main.tf": main("b", "v1.1.0", call("more", "./net", "zone = 0")),
      "net/main.tf": net("new") + moved("terraform_data.old", "terraform_data.new"),
    },
  });
  const root = (from, size, zone) => ({ "main.tf": call("m", from, `size = ${size}`, `zone = ${zone}`) });
  const repository = await applied(root(source("v1.0.0"), 1, 1));

  repository.write(root(source("v1.0.0"), 2, 2));
  expect(causesOf(await reportOf(repository))).toEqual({
    "m.disk": ["pr", "main.tf:3"],
    "m.net.vpc": ["pr", "main.tf:4"],
  });

  repository.write(root(source("v1.1.0"), 1, 2));
  const bumped = await plansight(repository, ["--base=main", "--format=json", "--verbose"]);
  expect(causesOf(JSON.parse(bumped.stdout))).toEqual({
    "m.disk": ["pr", "main.tf:2 in main.tf:4"],
    "m.gone": ["pr", "main.tf:2 in main.tf:17"],
    "m.key.key": ["pr", "main.tf:2 in main.tf:8"],
    "m.more.new": ["pr", "main.tf:2 in main.tf:17"],
    "m.more.vpc": ["pr", "main.tf:2 in main.tf:17"],
    "m.net.new": ["pr", "main.tf:2 in net/main.tf:8"],
    "m.net.vpc": ["pr", "main.tf:4"],
  });
  expect(bumped.stderr).toContain("plan:");
  expect(bumped.stderr).not.toContain("plan of the base");

  await library.git("tag", "--delete", "v1.0.0");
  const lost = await reportOf(repository, [], { env: { XDG_CACHE_HOME: `${repository.env.HOME}/empty` } });
  expect(lost.conclusion).toBe("pass");
  expect(lost.targets[0].notes[0]).toMatch(/^The base branch's version of `module.m` could not be fetched/);
  expect(causesOf(lost)["m.disk"]).toContain("main.tf:2");
});
