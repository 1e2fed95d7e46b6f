import { aws } from "./aws.ts";
import { azure } from "./azure.ts";
import type { AccessFacts } from "./facts.ts";
import { google } from "./google.ts";
import { kubernetes } from "./kubernetes.ts";
import { github, vault } from "./others.ts";

/** By the first word of a type's name. */
export const ACCESS_FACTS: ReadonlyMap<string, AccessFacts> = new Map(
  Object.entries({ aws, google, azurerm: azure, azuread: azure, kubernetes, kubectl: kubernetes, vault, github }),
);

export const HOLDERS = [aws, google, azure].flatMap(({ holders = [] }) => holders);

const NONE: AccessFacts = {};

export function findAccessFacts(type: string): AccessFacts {
  return ACCESS_FACTS.get(type.slice(0, type.indexOf("_"))) ?? NONE;
}
