import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { reportSchema } from "../../src/report/report.ts";
import { LIMITS } from "../../src/support/limits.ts";

const read = (path: string) => readFileSync(path, "utf8");
const pagesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));
const prose = (page: string) => read(page).replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  Array.from(prose(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each([...pagesIn("."), ...pagesIn("docs")])("every link in %s leads somewhere", (page) => {
  const links = Array.from(prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(pagesIn("docs").filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});

function fieldsIn({ properties = {}, items }): string[] {
  return items ? fieldsIn(items) : Object.entries(properties).flatMap(([name, inner]) => [name, ...fieldsIn(inner)]);
}

test("the manual names every field of the report", () => {
  const page = read("docs/report.md").replaceAll("?`", "`");
  const fields = fieldsIn(z.toJSONSchema(reportSchema));
  expect(fields).toContain("forcedBy");
  expect(fields.filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
});

test("the manual states the limits", () => {
  const { planBytes, fileBytes, nesting, targets } = LIMITS;
  const sizes = [planBytes, fileBytes].map((bytes) => `${bytes / 2 ** 20} MiB`);
  for (const limit of [...sizes, `${nesting} levels`, targets.toLocaleString("en-US")]) {
    expect(read("docs/limits.md")).toContain(`| ${limit} `);
  }
});
