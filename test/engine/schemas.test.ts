import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../support/files.ts";
import { engines } from "../support/toolchain.ts";
import { createRig } from "./rig.ts";

describe.each(engines)("%s", (engine) => {
  async function asking() {
    const { repo, use } = await createRig(engine);
    repo.write({ "main.tf": `${repo.state.backend()}broken {` });
    const cache = scratchFolder();
    const ask = (constraints, source = "hashicorp/random") =>
      use(
        (planner, job) => Promise.all(constraints.map((constraint) => planner.schema(job(), { source, constraint }))),
        {
          cache,
          env: { AWS_SECRET_ACCESS_KEY: "secret", TF_TOKEN_example_com: "registry" },
        },
      );
    return { ask, cache };
  }

  test("each version is asked once, without credentials, and then comes from the cache", async () => {
    const { ask, cache } = await asking();
    const cold = await ask(["2.3.0", "2.3.0", "~> 2.0", "3.9.0"]);
    expect(cold.result.map(({ version }) => version)).toEqual(["2.3.0", "2.3.0", "2.3.0", "3.9.0"]);
    const hasB64 = ({ schema }) => "b64" in schema.resource_schemas.random_id.block.attributes;
    expect(cold.result.map(hasB64)).toEqual([true, true, true, false]);
    expect(cold.calls.filter((call) => call === "providers")).toHaveLength(2);
    expect(cold.envOf("init")).toContain("TF_TOKEN_example_com");
    expect(cold.envOf("init")).not.toContain("AWS_SECRET");
    expect(cold.envOf("providers")).not.toMatch(/AWS_SECRET|TF_TOKEN/);

    const warm = await ask(["3.9.0"]);
    expect([warm.envOf("calls"), warm.result[0]]).toEqual(["", cold.result[3]]);
    const { number, length } = warm.result[0].schema.resource_schemas.random_string.block.attributes;
    expect([number.description, length.description]).toEqual([expect.stringContaining("numeric"), undefined]);

    for (const name of readdirSync(`${cache}/schemas`)) writeFiles(cache, { [`schemas/${name}`]: '{"cut' });
    expect((await ask(["3.9.0"])).result[0]).toEqual(cold.result[3]);
  });

  test("a version that does not exist is refused with the engine's reason", async () => {
    await expect((await asking()).ask(["99.0.0"])).rejects.toThrow(/no available releases/);
  });
});
