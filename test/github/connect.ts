import { GitHub } from "../../src/github/github.ts";
import { GitHubServer, REPOSITORY, TOKEN } from "../support/github-server.ts";

/** A stand-in, and a client of it that hardly pauses. */
export async function connected({ cancel = new AbortController().signal, commentId = "", ...retryPolicy } = {}) {
  const server = await GitHubServer.start();
  const [owner, repo] = REPOSITORY.split("/");
  const github = new GitHub({
    token: TOKEN,
    apiUrl: server.url,
    graphqlUrl: `${server.url}/graphql`,
    repo: { owner, repo },
    cancel,
    commentId,
    runUrl: "https://github.test",
    retryPolicy: { timeoutMs: 20_000, retries: 3, pauseMs: 1, longestWaitMs: 5000, ...retryPolicy },
  });
  return { server, github, read: () => github.readPullRequest(1) };
}
