// Causes and origins as the built CLI reports them.
import { expect, test } from "vitest";
import { reportOf } from "../support/cli.ts";
import { Repository } from "../support/repository.ts";
import { data } from "./support.ts";

const summaryOf = ({ targets: [{ changes }] }) =>
  Object.fromEntries(
    changes.map(({ address, origin, causes, follows }) => [
      address.replace("terraform_data.", ""),
      [origin, ...causes.map(({ file, line }) => `${file}:${line}`), ...follows],
    ]),
  );

test("the plan of the base clears a guess, or confirms it", async () => {
  const repository = await Repository.create({ providers: [] });
  const main = (a, b) => ({ "main.tf": data("a", `input = ${a}`) + data("b", `input = ${b}`) });
  await repository.commit({ "backend.tf": repository.state.backend(), ...main('"old"', '"old"') });
  await repository.apply();
  await repository.commit(main('"ab"', '"old"'));
  repository.write(main('strrev("ba")', 'strrev("wen")'));
  expect(summaryOf(await reportOf(repository))).toEqual({ a: ["not-pr"], b: ["pr", "main.tf:5"] });
});
