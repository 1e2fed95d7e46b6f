import { warning } from "@actions/core";
import { context } from "@actions/github";
import { connect, type GitHub, wasRefused } from "../github/client.ts";
import { type PullsOfCommit, pullsOfCommit } from "../github/pulls.ts";
import { PATIENCE } from "../github/retry.ts";
import { type Status, writeStatus } from "../github/status.ts";
import { readThread, type Thread } from "../github/thread.ts";
import { errorMessage } from "../support/errors.ts";
import { type Event, readEvent } from "./event.ts";
import { readOutlet } from "./inputs.ts";

/** This run's dealings with GitHub. */
export class Job {
  readonly event: Event = readEvent(context);
  readonly outlet = readOutlet();
  readonly github: GitHub;
  readonly links: { readonly repository: string; readonly summary: string };
  #pulls?: Promise<PullsOfCommit>;
  #statuses: Promise<unknown> = Promise.resolve();

  constructor(readonly cancel: AbortSignal) {
    const { repo, apiUrl, graphqlUrl, serverUrl, runId } = context;
    this.github = connect({ token: this.outlet.token, apiUrl, graphqlUrl, repo, patience: { ...PATIENCE, cancel } });
    const repository = `${serverUrl}/${repo.owner}/${repo.repo}`;
    this.links = { repository, summary: `${repository}/actions/runs/${runId}` };
  }

  thread(number: number): Promise<Thread> {
    return readThread(this.github, { number, commentId: this.outlet.commentId });
  }

  pullsOfHead(): Promise<PullsOfCommit> {
    this.#pulls ??= pullsOfCommit(this.github, this.event.head);
    return this.#pulls;
  }

  /** Sets the commit status, after any that is still on its way. It never rejects. */
  async setStatus(state: Status["state"], description: string): Promise<void> {
    const write = async (): Promise<void> => {
      if (await this.#statusIsAnothers()) return;
      const { commentId } = this.outlet;
      await writeStatus(this.github, {
        commit: this.event.head,
        commentId,
        state,
        description,
        url: this.links.summary,
      });
    };
    const failure =
      state === "pending" ? (): void => {} : this.warn("The commit status was not set", "statuses: write");
    this.#statuses = this.#statuses.then(write).catch(failure);
    await this.#statuses;
  }

  /** Turns a failed request into a warning, since the verdict stands without it. */
  warn(what: string, permission: string): (error: unknown) => undefined {
    return (error) => {
      warning(this.explain(what, permission, error));
    };
  }

  explain(what: string, permission: string, error: unknown): string {
    if (!wasRefused(error)) return `${what}: ${errorMessage(error).slice(0, 300)}`;
    const advice =
      this.event.fork && context.eventName === "pull_request"
        ? "A pull request from a fork gets a read-only token."
        : "Add it to the workflow's permissions.";
    return `${what}, since the token lacks "${permission}". ${advice}`;
  }

  /** A push to a pull request's branch reviews that push alone, and must not turn the pull request green. */
  async #statusIsAnothers(): Promise<boolean> {
    if (this.event.kind === "pull-request" || this.event.kind === "merge-group") return false;
    return (await this.pullsOfHead().catch(() => undefined))?.proposed ?? false;
  }
}
