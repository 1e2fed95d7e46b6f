import { expect } from "vitest";
import { HcpServer } from "./hcp-server.ts";
import { createRig } from "./rig.ts";

export const REMOTE = 'backend "remote"';

/** A rig whose every use also checks that the service was asked for nothing forbidden. */
export async function createHcpRig(engine) {
  const rig = await createRig(engine, []);
  const hcp = await HcpServer.start(rig.repo);
  const checked =
    (method) =>
    async (first = {}, options = {}) => {
      const result = await method(first, { ...options, env: { ...(await hcp.env()), ...options.env } });
      expect([hcp.forbidden, hcp.storageTokens]).toEqual([[], []]);
      return result;
    };
  return { hcp, repo: rig.repo, use: checked(rig.use), plan: checked(rig.plan), planAll: checked(rig.planAll) };
}

export function errorOf({ kind, diagnostics }): string {
  expect(kind).toBe("failed");
  return `${diagnostics[0].summary}: ${diagnostics[0].detail}`;
}
