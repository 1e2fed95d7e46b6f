import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listPackages } from "../../src/engine/providers/plugin-cache.ts";
import { REGISTRIES } from "../../src/terraform/providers.ts";
import { scratchFolder } from "../support/files.ts";
import { engines } from "../support/toolchain.ts";
import { networkMirror } from "./network-mirror.ts";
import { createRig, data, LOCK, pet, requires } from "./rig.ts";

const FOREIGN_HASH = `h1:${"A".repeat(43)}=`;
const kindsOf = ({ result }) => result.map(({ kind, diagnostics }) => (kind === "failed" ? diagnostics : kind));

describe.each(engines)("%s", (engine) => {
  const lockOf = (...hashes) =>
    `provider "${REGISTRIES[engine]}/hashicorp/random" {\n version = "3.4.3"\n hashes = ${JSON.stringify(hashes)}\n}\n`;

  /** One root for each lock file, where null is none. */
  async function withRoots(locks) {
    const [rig, mirror] = [await createRig(engine), await networkMirror()];
    const main = requires("random", "~> 3.4.0");
    rig.repo.write({ "model/main.tf": main });
    await rig.repo.init({ dir: "model" });
    const texts = locks({ own: rig.repo.read(`model/${LOCK}`), archive: mirror.archiveHash("random", "3.4.3") });
    for (const [index, lock] of texts.entries())
      rig.repo.write({ [`r${index}/main.tf`]: main, [`r${index}/${LOCK}`]: lock });
    const targets = texts.map((_, index) => ({ dir: `r${index}` }));
    return { ...rig, mirror, targets, planEach: (options) => rig.planAll(targets, { env: mirror.env, ...options }) };
  }

  test("roots with and without lock files download a provider once, and a later run not at all", async () => {
    const { planEach, mirror } = await withRoots(({ own }) => [null, own, null, own]);
    const cache = scratchFolder();
    for (const _ of ["cold", "warm"]) expect(kindsOf(await planEach({ cache }))).toEqual(Array(4).fill("unchanged"));
    expect(mirror.downloads).toEqual(["random 3.4.3"]);
  });

  test("lock files from another platform, which hold only the archive's checksum, share one download", async () => {
    const { planEach, mirror } = await withRoots(({ archive }) => [lockOf(FOREIGN_HASH, archive), lockOf(archive)]);
    expect(kindsOf(await planEach())).toEqual(["unchanged", "unchanged"]);
    expect(mirror.downloads).toEqual(["random 3.4.3"]);
  });

  test("a cached provider passes no lock file that it does not fit, and is not rewritten", async () => {
    const { planAll, mirror, targets } = await withRoots(({ own }) => [own, lockOf(FOREIGN_HASH), lockOf("zh:00")]);
    const cache = scratchFolder();
    await planAll(targets.slice(0, 1), { env: mirror.env, cache });
    const folder = join(cache, "providers", listPackages(join(cache, "providers"))[0]);
    const written = () => statSync(join(folder, readdirSync(folder)[0])).mtimeMs;
    const before = written();
    const { result } = await planAll(targets, { env: mirror.env, cache });
    expect(result.map(({ kind }) => kind)).toEqual(["unchanged", "failed", "failed"]);
    expect(result[1].diagnostics[0]).toMatchObject({
      file: `r1/${LOCK}`,
      fix: `${engine} -chdir=r1 providers lock -platform=${mirror.platform}`,
    });
    expect(written()).toBe(before);
  });
});

test("the user's plugin cache is filled and used, whether the environment or the CLI configuration names it", async () => {
  const [{ repo, plan }, mirror, home] = [
    await createRig(),
    await networkMirror(),
    scratchFolder({ "plugins/.keep": "" }),
  ];
  repo.write({ "main.tf": requires("random", "3.4.3") });
  await plan({}, { env: { ...mirror.env, TF_PLUGIN_CACHE_DIR: join(home, "plugins") } });
  expect(listPackages(join(home, "plugins"))).toEqual([expect.stringContaining("hashicorp/random/3.4.3")]);
  for (const path of ["$HOME/plugins", "${HOME}/plugins"]) {
    const env = { ...mirror.configured(`plugin_cache_dir = "${path}"`), HOME: home };
    expect((await plan({}, { env })).kind).toBe("unchanged");
  }
  expect(mirror.downloads).toHaveLength(1);
});

test("roots that need different providers initialise at the same time", async () => {
  const { repo, planAll } = await createRig();
  repo.write({ "a/main.tf": pet, "b/main.tf": requires("null", "3.3.0"), "c/main.tf": data("a") });
  const met = scratchFolder();
  const prelude = `[ $command = init ] && { touch ${met}/$$; until [ $(ls ${met} | wc -l) = 3 ]; do sleep 0.05; done; }`;
  const run = await planAll([{ dir: "a" }, { dir: "b" }, { dir: "c" }], { prelude, timeoutMinutes: 1 });
  expect(kindsOf(run)).toEqual(["planned", "unchanged", "planned"]);
});

test("our cache is restored only for a root with providers, and forgets what is long unused", async () => {
  const { repo, plan } = await createRig();
  repo.write({ "none/main.tf": data("a"), "some/main.tf": requires("null", "3.3.0") });
  const [old, recent] = ["1.0.0", "2.0.0"].map((version) => `example.com/acme/x/${version}/any_any`);
  const cache = scratchFolder(
    Object.fromEntries([old, recent].map((p) => [`providers/${p}/terraform-provider-x`, ""])),
  );
  utimesSync(join(cache, "providers", old), 0, 0);
  const restored = [];
  for (const dir of ["none", "some"]) await plan({ dir }, { cache, restoreCache: async () => restored.push(dir) });
  expect([restored, listPackages(join(cache, "providers"))]).toEqual([["some"], [recent]]);
});
