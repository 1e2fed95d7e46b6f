import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { tool } from "../support/toolchain.ts";

/** Starts a local AWS for one test, and returns the environment that sends the provider there. */
export async function startMoto() {
  const options = { stdio: ["ignore", "ignore", "pipe"] };
  const server = spawn(await tool("moto_server"), ["--host", "127.0.0.1", "--port", "0"], options);
  onTestFinished(() => void server.kill());
  const url = await new Promise((resolve, reject) => {
    let log = "";
    server.on("error", reject).on("exit", () => reject(new Error(`moto stopped:\n${log}`)));
    server.stderr.on("data", (chunk) => {
      log += chunk;
      const [, address] = log.match(/Running on (http:\/\/127\.0\.0\.1:\d+)\D/) ?? [];
      if (address) resolve(address);
    });
  });
  return {
    AWS_ENDPOINT_URL: url,
    AWS_REGION: "eu-west-1",
    AWS_ACCESS_KEY_ID: "moto-key-id",
    AWS_SECRET_ACCESS_KEY: "moto-secret-key",
    AWS_EC2_METADATA_DISABLED: "true",
  };
}

export const requireAws = (constraint) => `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "${constraint}" }
  }
}
`;
