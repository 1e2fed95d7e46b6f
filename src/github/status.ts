import type { GitHub } from "./client.ts";

export interface Status {
  readonly commit: string;
  readonly commentId: string;
  readonly state: "pending" | "success" | "failure" | "error";
  readonly description: string;
  readonly url: string;
}

const DESCRIPTION_LENGTH = 140;

export async function writeStatus({ api, repo }: GitHub, status: Status): Promise<void> {
  // GitHub refuses a description with a character beyond the Basic Multilingual Plane, such as an emoji.
  const text = status.description.replace(/\s+/g, " ").replace(/[\u{10000}-\u{10ffff}]/gu, "?");
  await api.repos.createCommitStatus({
    ...repo,
    sha: status.commit,
    context: status.commentId ? `plansight/${status.commentId}` : "plansight",
    state: status.state,
    description: text.length > DESCRIPTION_LENGTH ? `${text.slice(0, DESCRIPTION_LENGTH - 1)}…` : text,
    target_url: status.url,
  });
}
