import { spawn } from "node:child_process";
import { tool } from "./toolchain.ts";

/** Starts a local AWS. `env` sends the provider there. */
export async function startMoto(): Promise<{ env: Record<string, string>; stop: () => void }> {
  const args = ["--host", "127.0.0.1", "--port", "0"];
  const server = spawn(await tool("moto_server"), args, { stdio: ["ignore", "ignore", "pipe"] });
  const url = await new Promise<string>((resolve, reject) => {
    let log = "";
    server.on("error", reject).on("exit", () => reject(new Error(`moto stopped:\n${log}`)));
    server.stderr.on("data", (chunk) => {
      log = (log + chunk).slice(-4096);
      const [, address] = log.match(/Running on (http:\/\/127\.0\.0\.1:\d+)\D/) ?? [];
      if (address) resolve(address);
    });
  });
  const env = {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: "eu-west-1",
    AWS_ACCESS_KEY_ID: "moto-key-id",
    AWS_SECRET_ACCESS_KEY: "moto-secret-key",
    AWS_EC2_METADATA_DISABLED: "true",
  };
  return { env, stop: () => void server.kill() };
}
