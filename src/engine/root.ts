// One root's folder in a checkout, which all its targets work in.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { remember } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { LOCK_FILE } from "../terraform/file-names.ts";
import type { HclFile } from "../terraform/hcl/syntax.ts";
import { recordLocalBackend } from "./backend-record.ts";
import { backUpLockFile, readPlainFile, writePlainFile } from "./checkout/journal.ts";
import { DownloadedModules } from "./checkout/module-paths.ts";
import { EngineFailure } from "./failure.ts";
import { type InitCommand, runInit } from "./init.ts";
import { type InitRequest, initCommand, initKey } from "./init-request.ts";
import { Lock } from "./lock.ts";
import type { EngineDiagnostic } from "./planner.ts";
import { lockedIn } from "./providers/lock.ts";
import { findProviderNeeds } from "./providers/needs.ts";
import type { ProviderStore } from "./providers/store.ts";
import type { Session } from "./session.ts";

export interface Initialised {
  readonly dataDir: string;
  /** The lock file as `init` left it. Later commands need to find it so. */
  readonly lock?: string;
  readonly modules: DownloadedModules;
  readonly warnings: readonly EngineDiagnostic[];
  /** The workspaces of its backend, once asked for. */
  workspaces?: Promise<string[]>;
}

type Run = (command: InitCommand, lock: string | undefined) => Promise<Pick<Initialised, "lock" | "warnings">>;

export class Root {
  /** A claim names the lock file and the modules that the work needs to find in the folder. */
  readonly #lock = new Lock<string | symbol>((a, b) => a !== b);
  #users = 0;
  readonly #undo: (() => void)[] = [];
  readonly #inits = new Map<string, Promise<Initialised>>();
  readonly #firstByEngine = new Map<string, Promise<Initialised>>();
  readonly #dataDirs: string[] = [];

  constructor(
    private readonly folder: string,
    private readonly store: ProviderStore,
  ) {}

  /** Runs `init`, unless another target has done so in the same way. */
  initialise(session: Session, request: InitRequest = {}): Promise<Initialised> {
    return remember(this.#inits, initKey(session, request), () => {
      const first = this.#firstByEngine.get(session.engine.path);
      const initialised =
        first && !request.alone ? this.#follow(session, request, first) : this.#lead(session, request);
      if (!first) this.#firstByEngine.set(session.engine.path, initialised);
      return initialised;
    });
  }

  /** Runs `work` with the lock file and modules that `init` left. Work that needs the same ones runs side by side. */
  within<Result>({ options }: Session, { lock, modules }: Initialised, work: () => Promise<Result>): Promise<Result> {
    return this.#lock.hold([`${lock}\0${modules.identity}`], async () => {
      try {
        if (this.#users++ === 0) {
          const lockFile = join(this.folder, LOCK_FILE);
          this.#undo.push(backUpLockFile(options.journal, lockFile, options.sharedCheckout ? (lock ?? "") : undefined));
          this.#undo.push(modules.link(options.journal));
          writePlainFile(lockFile, lock);
        }
        return await work();
      } finally {
        if (--this.#users === 0) for (const undo of this.#undo.splice(0)) undo();
      }
    });
  }

  /** Frees the disk that its downloaded modules take. */
  async discard(): Promise<void> {
    await Promise.allSettled(this.#dataDirs.map((folder) => rm(folder, { recursive: true, force: true })));
  }

  /** An `init` that may write the lock file, and so needs the folder to itself. */
  #lead(session: Session, request: InitRequest): Promise<Initialised> {
    const committed = committedLockFile(session);
    return this.#install(session, request, committed?.text, (command, lock) =>
      this.#lock.hold([Symbol()], async () => {
        const lockFile = join(this.folder, LOCK_FILE);
        const restore = backUpLockFile(session.options.journal, lockFile);
        try {
          if (!committed?.diagnostic) writePlainFile(lockFile, lock);
          return { warnings: await runInit(session, command), lock: readPlainFile(lockFile) };
        } finally {
          restore();
        }
      }),
    );
  }

  /** Other backends of a root nearly always need the same providers, so their `init` can run beside plans. */
  async #follow(session: Session, request: InitRequest, first: Promise<Initialised>): Promise<Initialised> {
    const model = await first.catch(() => undefined);
    if (!model) return this.#lead(session, request);
    try {
      return await this.#install(session, request, model.lock, (command) =>
        this.within(session, model, async () => ({
          warnings: await runInit(session, { ...command, args: [...command.args, "-lockfile=readonly"] }),
          lock: model.lock,
        })),
      );
    } catch (error) {
      const needsOthers = error instanceof EngineFailure && error.mentions("lock file", "locked provider");
      if (!needsOthers) throw error;
      return this.#lead(session, request);
    }
  }

  async #install(session: Session, request: InitRequest, lock: string | undefined, run: Run): Promise<Initialised> {
    const { engine, job, options } = session;
    const dataDir = mkdtempSync(join(options.scratch, "data-"));
    this.#dataDirs.push(dataDir);
    recordLocalBackend(job.side, this.folder, dataDir);
    const needs = findProviderNeeds(job.side, engine, lockedIn(lock));
    const result = await this.store.install({ engine, dataDir, lock, needs }, (env, supplied) =>
      run(initCommand(session, request, dataDir, env), supplied),
    );
    return { ...result, dataDir, modules: new DownloadedModules(this.folder, dataDir) };
  }
}

/** @throws UserError if it lies outside the repository, or is too large. */
export function committedLockFile({ job: { side } }: Session): HclFile | undefined {
  const path = posix.join(side.target.dir, LOCK_FILE);
  const file = side.code.file(path);
  if (file?.diagnostic?.refused) throw new UserError(`${file.diagnostic.message}.`);
  return file;
}
