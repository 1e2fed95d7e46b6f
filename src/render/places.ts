import type { Report } from "../report/report.ts";
import type { Span } from "./document/document.ts";
import { link } from "./document/spans.ts";

interface Place {
  file: string;
  line?: number;
  side?: "head" | "base";
}

/** Shows a place, as a link to the commit that it is in when the repository's URL is known. */
export type ShowPlace = (place: Place) => Span;

export function placesIn(report: Report, repository: string | undefined): ShowPlace {
  return ({ file, line, side }) => {
    const label = `${file}${line ? `:${line}` : ""}${side === "base" ? " (base)" : ""}`;
    const commit = side === "base" ? report.base : report.head;
    const segments = [commit, ...file.split("/")];
    // A browser would resolve dots to some other page, and half a surrogate pair has no URL form.
    const linkable = repository && segments.every((segment) => !/^\.{0,2}$|\p{Cs}/u.test(segment));
    if (!linkable || isInSubmodule(report, file)) return link(label, undefined);
    return link(label, `${repository}/blob/${segments.map(encodeURIComponent).join("/")}${line ? `#L${line}` : ""}`);
  };
}

/** GitHub has no page for such a file in this repository, and no line of it in the diff. */
export function isInSubmodule({ submodules = [] }: Report, file: string): boolean {
  return submodules.some((folder) => file.startsWith(`${folder}/`));
}

export function placeKey({ file, line, side }: Place): string {
  return `${side ?? "head"}:${line}:${file}`;
}
