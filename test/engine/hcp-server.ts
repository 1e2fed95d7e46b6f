// A stand-in for HCP Terraform on loopback. Its runs unpack the upload and plan it with the real engine.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFiles } from "../support/files.ts";
import { run as execute, output } from "../support/process.ts";
import { certificateFile, serveTls } from "./tls.ts";

export const TOKEN = "Zk3v9Qx1.atlasv1.h7Tn2LpW0cYb";

export interface WorkspaceSettings {
  mode?: string | null;
  tags?: string[] | Record<string, string>;
  project?: string;
  workingDirectory?: string;
  /** The workspace's own variables. */
  variables?: Record<string, string>;
  /** False is the "Console UI", whose log is text. */
  structured?: boolean;
  /** What becomes of a run. */
  fate?: "hard_failed" | "soft_failed" | "task_failed" | "fails_late" | "hangs";
}

const resource = (type, id, attributes = {}, related = {}) => ({
  type,
  id,
  attributes,
  relationships: Object.fromEntries(Object.entries(related).map(([name, data]) => [name, { data }])),
});

export class HcpServer {
  host = "";
  /** Whether the token may read a plan's JSON, and the plan that the engine prints from. */
  reads = { json: true, rendered: true };
  remoteRuns = true;
  stateUrl?: string;
  /** Each request that a review must never make: a new workspace, a lock, a state, a run that can be applied. */
  readonly forbidden: string[] = [];
  /** The Authorization headers that reached the storage host. */
  readonly storageTokens: string[] = [];
  readonly runs = [];
  /** Answers a request in place of the service, if it returns a status. */
  fault?: (method: string, path: string) => number | undefined;
  readonly #workspaces = new Map();
  readonly #uploads = [];
  #storage = "";

  private constructor(private readonly repo) {}

  static async start(repo): Promise<HcpServer> {
    const server = new HcpServer(repo);
    server.host = await serveTls((request, response, body) => server.#serveApi(request, response, body));
    server.#storage = await serveTls((request, response, body) => server.#serveStorage(request, response, body));
    return server;
  }

  async env(): Promise<Record<string, string>> {
    return { SSL_CERT_FILE: await certificateFile(), [`TF_TOKEN_${this.host.replaceAll(".", "_")}`]: TOKEN };
  }

  block(workspaces: string, type = "cloud", more = ""): string {
    const settings = `hostname = "${this.host}"\n organization = "acme"\n ${more}`;
    return `terraform {\n ${type} {\n ${settings}\n workspaces {\n ${workspaces}\n }\n }\n}\n`;
  }

  /** Adds a workspace, with the state that applying `code` leaves. */
  async workspace(name: string, settings: WorkspaceSettings = {}, code?: string) {
    const cwd = scratchFolder({ "main.tf": code ?? "" });
    const workspace = { name, mode: "remote", structured: true, ...settings, state: join(cwd, "terraform.tfstate") };
    this.#workspaces.set(name, workspace);
    if (code) await output(this.repo.engine, ["apply", "-auto-approve"], { cwd, env: this.repo.env });
    workspace.hasState = Boolean(code);
    return workspace;
  }

  async #serveApi(request, response, body) {
    const { pathname, searchParams } = new URL(request.url, "https://host");
    const path = pathname.replace("/api/v2/", "");
    response.setHeader("content-type", "application/json").setHeader("tfp-api-version", "2.6");
    response.setHeader("tfp-appname", "HCP Terraform");
    const end = (status, document?) => response.writeHead(status).end(document && JSON.stringify(document));
    const fault = this.fault?.(request.method, path);
    if (fault) return end(fault);
    if (path === "/.well-known/terraform.json") {
      return end(200, { "tfe.v2": "/api/v2/", "tfe.v2.1": "/api/v2/", "state.v2": "/api/v2/" });
    }
    if (path === "ping") return end(204);
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return end(401);
    const answer = await (request.method === "GET"
      ? this.#get(path.split("/"), searchParams)
      : this.#write(request.method, path, body.length > 0 ? JSON.parse(body).data : undefined));
    // Its run task ends only after the engine has stopped watching.
    const late = this.runs.find(({ status }) => status === "post_plan_running");
    if (late && request.headers["user-agent"] === "plansight") late.status = "errored";
    if (typeof answer === "string") return response.writeHead(307, { location: answer }).end();
    return typeof answer === "object" ? end(200, answer) : end(answer ?? 404);
  }

  #get([kind, id, part, name], query) {
    if (kind === "organizations") return id === "acme" ? this.#inOrganization(part, name, query) : 404;
    if (kind === "workspaces" && part === "tag-bindings") {
      const tags = Object.entries(tagsOf(this.#workspaces.get(id.slice(3))));
      return { data: tags.map(([key, value]) => resource("tag-bindings", key, { key, value })) };
    }
    if (kind === "workspaces" && part === "current-state-version" && this.#workspaces.get(id.slice(3)).hasState) {
      const url = this.stateUrl ?? `https://${this.#storage}/state/${id.slice(3)}`;
      return { data: resource("state-versions", "sv-1", { "hosted-state-download-url": url }) };
    }
    if (kind === "configuration-versions") return { data: resource(kind, id, { status: "uploaded" }) };
    const run = /^(?:run|plan|pol|ts)-/.test(id) && this.runs[id.split("-")[1]];
    if (!run) return 404;
    if (kind === "runs" && part === "run-events") return { data: [] };
    if (kind === "runs") return this.#runDocument(run, query.get("include"));
    if (kind === "task-stages") return { data: resource(kind, id, { stage: "post_plan", status: "failed" }) };
    if (kind === "policy-checks" && part) return `https://${this.#storage}/policy/${run.number}`;
    if (kind === "policy-checks") {
      const attributes = { status: run.workspace.fate, scope: "organization", actions: {}, permissions: {} };
      return { data: resource(kind, id, attributes) };
    }
    if (part === "json-output") return this.reads.json ? `https://${this.#storage}/json/${run.number}` : 404;
    if (part !== "json-output-redacted") return { data: this.#planOf(run) };
    const { resource_changes, output_changes } = JSON.parse(run.json);
    const schemas = JSON.parse(run.schemas).provider_schemas;
    const versions = { plan_format_version: "1.1", provider_format_version: "1.0" };
    return this.reads.rendered ? { ...versions, resource_changes, output_changes, provider_schemas: schemas } : 404;
  }

  #inOrganization(part, name, query) {
    if (part === "entitlement-set") return { data: resource("entitlement-sets", "e", { operations: this.remoteRuns }) };
    if (part === "projects") {
      const project = query.get("filter[names]");
      return { data: [resource("projects", `prj-${project}`, { name: project })], meta: { pagination: {} } };
    }
    if (name) return this.#workspaces.has(name) ? { data: workspaceOf(this.#workspaces.get(name)) } : 404;
    const [key, value] = ["key", "value"].map((field) => query.get(`filter[tagged][0][${field}]`));
    const all = [...this.#workspaces.values()].filter(
      (workspace) =>
        workspace.name.includes(query.get("search[name]") ?? "") &&
        (query.get("search[tags]")?.split(",") ?? []).every((tag) => tag in tagsOf(workspace)) &&
        (!value || tagsOf(workspace)[key] === value) &&
        [null, `prj-${workspace.project}`].includes(query.get("filter[project][id]")),
    );
    const page = Number(query.get("page[number]") ?? 1);
    const pages = Math.ceil(all.length / 2);
    const pagination = { "current-page": page, "total-pages": pages, "next-page": page < pages ? page + 1 : null };
    return { data: all.slice(2 * page - 2, 2 * page).map(workspaceOf), meta: { pagination } };
  }

  async #write(method, path, data) {
    const [, id, , action] = path.split("/");
    if (path.endsWith("/configuration-versions") && data.attributes.speculative) {
      const number = this.#uploads.push(scratchFolder()) - 1;
      const attributes = { status: "pending", "upload-url": `https://${this.#storage}/upload/${number}` };
      return { data: resource("configuration-versions", `cv-${number}`, attributes) };
    }
    if (path === "runs" && !data.attributes["save-plan"] && !data.attributes["auto-apply"]) {
      return this.#runDocument(await this.#start(data));
    }
    if (action === "cancel") {
      Object.assign(this.runs[id.slice(4)], { status: "canceled", planStatus: "canceled" });
      return 202;
    }
    this.forbidden.push(`${method} ${path}`);
    return 422;
  }

  async #start({ attributes, relationships }) {
    const workspace = this.#workspaces.get(relationships.workspace.data.id.slice(3));
    const folder = this.#uploads[relationships["configuration-version"].data.id.slice(3)];
    const run = { number: this.runs.length, workspace, folder, status: "planning", planStatus: "running", log: "" };
    this.runs.push(run);
    if (workspace.fate === "hangs") return run;

    const cwd = join(folder, workspace.workingDirectory ?? "");
    writeFiles(cwd, {
      "zzz_override.tf": `terraform {\n backend "local" {\n path = "${workspace.state}"\n }\n}\n`,
      "run.tfvars": (attributes.variables ?? []).map(({ key, value }) => `${key} = ${value}\n`).join(""),
    });
    const variables = Object.entries(workspace.variables ?? {}).map(([name, value]) => [`TF_VAR_${name}`, value]);
    const engine = (...args) =>
      execute(this.repo.engine, args, { cwd, env: { ...this.repo.env, ...Object.fromEntries(variables) } });
    const format = workspace.structured ? ["-json"] : [];
    let step = await engine("init", "-input=false");
    if (step.code === 0)
      step = await engine(
        "plan",
        ...format,
        "-input=false",
        "-lock=false",
        "-detailed-exitcode",
        "-var-file=run.tfvars",
        "-out=plan",
      );
    run.log = `\x02Terraform v1.15.5\non linux_amd64\n${step.stdout}${step.stderr}\x03`;
    if (step.code === 1) return Object.assign(run, { status: "errored", planStatus: "errored" });
    return Object.assign(run, {
      status:
        {
          hard_failed: "errored",
          task_failed: "errored",
          soft_failed: "policy_soft_failed",
          tf_policy_checked: "tf_policy_checked",
          fails_late: "post_plan_running",
        }[workspace.fate] ?? "planned_and_finished",
      planStatus: "finished",
      hasChanges: step.code === 2,
      json: (await engine("show", "-json", "plan")).stdout,
      schemas: (await engine("providers", "schema", "-json")).stdout,
    });
  }

  #runDocument(run, include = "") {
    const { number, status, workspace } = run;
    const stages =
      workspace.fate === "task_failed" ? [resource("task-stages", `ts-${number}`, { stage: "post_plan" })] : [];
    const hasPolicy = ["hard_failed", "soft_failed"].includes(workspace.fate);
    const attributes = { status, "has-changes": run.hasChanges, actions: { "is-cancelable": status === "planning" } };
    const data = resource("runs", `run-${number}`, attributes, {
      plan: { type: "plans", id: `plan-${number}` },
      workspace: { type: "workspaces", id: `ws-${workspace.name}` },
      "policy-checks": hasPolicy ? [{ type: "policy-checks", id: `pol-${number}` }] : [],
      "task-stages": stages.map(({ type, id }) => ({ type, id })),
    });
    return { data, ...(include && { included: [workspaceOf(workspace), this.#planOf(run), ...stages] }) };
  }

  #planOf({ number, planStatus, hasChanges }) {
    const attributes = { "has-changes": hasChanges, "log-read-url": `https://${this.#storage}/log/${number}` };
    return resource("plans", `plan-${number}`, { status: planStatus, ...attributes });
  }

  async #serveStorage(request, response, body) {
    const { pathname, searchParams } = new URL(request.url, "https://host");
    const [, kind, id] = pathname.split("/");
    if (kind === "state") return response.end(readFileSync(this.#workspaces.get(id).state));
    if (kind === "upload") {
      const archive = join(scratchFolder(), "slug.tgz");
      writeFileSync(archive, body);
      await output("tar", ["xzf", archive, "-C", this.#uploads[id]]);
      return response.end();
    }
    if (kind === "policy") return response.end("Sentinel Result: false\n");
    // The engine's own client sends its token here.
    const { authorization, "user-agent": client } = request.headers;
    if (authorization && client === "plansight") this.storageTokens.push(authorization);
    const offset = Number(searchParams.get("offset"));
    const whole = Buffer.from(this.runs[id][kind]);
    return response.end(whole.subarray(offset, offset + Number(searchParams.get("limit") ?? whole.length)));
  }
}

function tagsOf({ tags = [] }) {
  return Array.isArray(tags) ? Object.fromEntries(tags.map((tag) => [tag, ""])) : tags;
}

function workspaceOf(workspace) {
  return resource("workspaces", `ws-${workspace.name}`, {
    name: workspace.name,
    ...(workspace.mode && { "execution-mode": workspace.mode }),
    "terraform-version": "1.12.2",
    "working-directory": workspace.workingDirectory ?? null,
    "structured-run-output-enabled": workspace.structured,
    "tag-names": Object.keys(tagsOf(workspace)),
    permissions: { "can-queue-run": true },
  });
}
