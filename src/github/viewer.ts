import type { GitHub } from "./client.ts";

export type IsUs = (account: { readonly login: string; readonly id: number | bigint } | null) => boolean;

interface Answer {
  readonly data?: { readonly viewer: { readonly login: string; readonly databaseId?: number | null } } | null;
  readonly errors?: readonly { readonly message: string }[];
}

/** Tells the token's own account from others. REST's `GET /user` is closed to the job's token, so this asks GraphQL. */
export async function identify({ api, graphqlUrl }: GitHub): Promise<IsUs> {
  const query = "query { viewer { login databaseId } }";
  const { data: answer } = await api.request<Answer>({ method: "POST", url: graphqlUrl, query });
  const viewer = answer.data?.viewer;
  if (!viewer) throw new Error(answer.errors?.[0]?.message ?? "GitHub did not say whose token this is.");
  return (account) => {
    if (viewer.login.endsWith("[bot]")) return account?.login === viewer.login;
    // An app's login may come without its suffix, and a person may have the same name: the id tells them apart.
    const named = account?.login === viewer.login || account?.login === `${viewer.login}[bot]`;
    return named && (viewer.databaseId ?? account.id) === account.id;
  };
}
