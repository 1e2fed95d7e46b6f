import type { GitHub } from "./client.ts";

export type IsUs = (account: { readonly login: string; readonly id: number | bigint } | null) => boolean;

/** Tells the token's own account from others. REST's `GET /user` is closed to the job's token, so this asks GraphQL. */
export async function identify({ api, graphqlUrl }: GitHub): Promise<IsUs> {
  const { viewer } = await api.graphql<{ viewer: { login: string; databaseId?: number | null } }>(
    "query { viewer { login databaseId } }",
    { url: graphqlUrl },
  );
  return (account) => {
    if (viewer.login.endsWith("[bot]")) return account?.login === viewer.login;
    // An app's login may come without its suffix, and a person may have the same name: the id tells them apart.
    const named = account?.login === viewer.login || account?.login === `${viewer.login}[bot]`;
    return named && (viewer.databaseId ?? account.id) === account.id;
  };
}
