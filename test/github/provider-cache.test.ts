import { expect, test, vi } from "vitest";
import { ActionsCache } from "../../src/github/cache.ts";
import { ProviderCache } from "../../src/github/provider-cache.ts";
import { scratchFolder, writeFiles } from "../support/files.ts";

function cacheOf({ onDisk = {}, stored = {}, ...overrides } = {}) {
  const [folder, lines] = [scratchFolder(onDisk), []];
  const service = {
    isFeatureAvailable: () => true,
    restoreCache: vi.fn(async () => writeFiles(folder, stored)),
    saveCache: vi.fn(async () => 1),
    ...overrides,
  };
  const cache = new ProviderCache(
    folder,
    new ActionsCache(true, { line: (text) => lines.push(text) }, async () => service),
  );
  const run = async (added) => {
    await cache.restore();
    writeFiles(folder, added);
    await cache.save();
    return [service.restoreCache.mock.calls.length, service.saveCache.mock.calls.length];
  };
  return { cache, run, service, lines };
}

test.each([
  ["adds a provider", { stored: { "providers/a": "" } }, { "providers/b": "" }, [1, 1]],
  ["adds a schema", {}, { "schemas/a": "" }, [1, 1]],
  ["adds nothing", { stored: { "providers/a": "" } }, {}, [1, 0]],
  ["has its providers on disk", { onDisk: { "providers/a": "" } }, { "providers/b": "" }, [0, 0]],
  ["is offered no cache", { isFeatureAvailable: () => false }, { "providers/b": "" }, [0, 0]],
])("restores and saves of a run that %s", async (_, setting, added, expected) => {
  expect(await cacheOf(setting).run(added)).toEqual(expected);
});

test("a run that needed no provider saves nothing", async () => {
  const { cache, service } = cacheOf({ onDisk: { "providers/a": "" } });
  await cache.save();
  expect(service.saveCache).not.toHaveBeenCalled();
});

test("a cache that fails is only mentioned", async () => {
  const down = () => vi.fn().mockRejectedValue(new Error("down"));
  const { run, lines } = cacheOf({ restoreCache: down(), saveCache: down() });
  await run({ "providers/a": "" });
  expect(lines).toEqual([expect.stringMatching(/restored: down/), expect.stringMatching(/saved: down/)]);
});
