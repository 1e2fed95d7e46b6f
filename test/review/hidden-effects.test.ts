// What an apply does, or fails to do, that a plan's list of changes does not say.
import { expect, test } from "vitest";
import { reportOf } from "../support/cli.ts";
import { Repository } from "../support/repository.ts";
import { engines } from "../support/toolchain.ts";

const data = (name, body) => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const runs = (command, when = "create") => `provisioner "local-exec" {\nwhen = ${when}\ncommand = "${command}"\n}`;
const requires = (type, version) => `terraform {\nrequired_providers {\n${type} = { version = "${version}" }\n}\n}\n`;

async function review(engine, base, head) {
  const repository = await Repository.create({ engine });
  await repository.commit({ "backend.tf": repository.state.backend(), ...base });
  await repository.apply();
  repository.write(head);
  const { targets, findings } = await reportOf(repository);
  const changes = Object.fromEntries(targets[0].changes.map((change) => [change.address, change]));
  const about = findings
    .filter(({ address }) => address)
    .map(({ rule, address, line }) => `${rule} ${address} ${line}`);
  return { status: targets[0].status, changes, about };
}

test.each(engines)("%s: edits for which it plans nothing are findings", async (engine) => {
  const main = (word) =>
    data("kept", `input = "${word}"\nlifecycle {\nignore_changes = [input]\nprevent_destroy = ${word === "one"}\n}`) +
    data("ran", runs(`echo ${word} \${self.id}`));
  const { status, about } = await review(engine, { "main.tf": main("one") }, { "main.tf": main("two") });
  expect(status).toBe("no-changes");
  expect(about).toEqual([
    "protection-weakened terraform_data.kept 5",
    "edit-ineffective terraform_data.kept 2",
    "edit-ineffective terraform_data.ran 11",
  ]);
});

test.each(engines)(
  "%s: provisioners that will run are listed, and imports have their id unless it is a secret",
  async (engine) => {
    const both = `${runs("true")}\n${runs("true", "destroy")}`;
    const main = (size) =>
      data("replaced", `triggers_replace = ${size}\n${both}`) + data("updated", `input = ${size}\n${both}`);
    const imports = `resource "random_password" "a" {\nlength = 5\n}\nimport {\nto = random_password.a\nid = "zq81x"\n}
    resource "random_integer" "a" {\nmin = 1\nmax = 9\n}\nimport {\nto = random_integer.a\nid = "5,1,9"\n}\n`;
    const { changes } = await review(
      engine,
      { "versions.tf": requires("random", "3.6.3"), "main.tf": main(1), "gone.tf": data("gone", both) },
      { "main.tf": main(2), "gone.tf": imports },
    );
    const listed = Object.values(changes).filter(({ provisioners }) => provisioners);
    expect(listed).toMatchObject([
      {
        address: "terraform_data.replaced",
        provisioners: ["destroy", "create"].map((when) => ({ type: "local-exec", when })),
      },
    ]);
    expect([changes["random_integer.a"].importId, changes["random_password.a"].importId]).toEqual([
      "5,1,9",
      "(sensitive)",
    ]);
  },
);

test.each(engines)("%s: a plan that prevent_destroy stops shows why, and no secret", async (engine) => {
  const main = (zone) =>
    data(
      "ledger",
      `input = sensitive("Zq81xKpw-old")\ntriggers_replace = "${zone}"\nlifecycle {\nprevent_destroy = true\n}`,
    );
  const reviewed = await review(engine, { "main.tf": main("north") }, { "main.tf": main("south") });
  expect(reviewed).toMatchObject({
    status: "failed",
    changes: { "terraform_data.ledger": { forcedBy: ["triggers_replace"], causes: [{ line: 3 }] } },
    about: expect.arrayContaining(["stateful-destroy terraform_data.ledger 3"]),
  });
  expect(JSON.stringify(reviewed)).not.toContain("Zq81xKpw");
});

test("an action has its trigger, and the trigger's line", async () => {
  const trigger = "lifecycle {\naction_trigger {\nevents = [after_update]\nactions = [action.local_command.warm]\n}\n}";
  const main = (size) =>
    `${data("web", `input = ${size}\n${trigger}`)}action "local_command" "warm" {\nconfig {\ncommand = "true"\n}\n}\n`;
  const base = { "versions.tf": requires("local", "2.9.0"), "main.tf": main(1) };
  const { changes } = await review("terraform", base, { "main.tf": main(2) });
  expect(changes["action.local_command.warm"]).toMatchObject({
    action: "invoke",
    origin: "pr",
    follows: ["terraform_data.web"],
    causes: [{ file: "main.tf", line: 2 }],
  });
});
