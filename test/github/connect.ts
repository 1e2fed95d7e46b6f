import { connect } from "../../src/github/client.ts";
import { GitHubServer, REPOSITORY, TOKEN } from "../support/github-server.ts";

/** A stand-in, and a client of it that hardly pauses. */
export async function connected(patience = {}) {
  const server = await GitHubServer.start();
  const [owner, repo] = REPOSITORY.split("/");
  const github = connect({
    token: TOKEN,
    apiUrl: server.url,
    graphqlUrl: `${server.url}/graphql`,
    repo: { owner, repo },
    patience: {
      timeoutMs: 20_000,
      pausesMs: [1, 1, 1],
      longestWaitMs: 5000,
      cancel: new AbortController().signal,
      ...patience,
    },
  });
  return { server, github };
}
