import { expect, test } from "vitest";
import { UserError } from "../../src/support/errors.ts";
import { findVersionFiles } from "../../src/terraform/version-files.ts";
import { snapshotOf } from "../support/subject.ts";

const read = (files) => findVersionFiles(snapshotOf(files), "envs/prod");

test.each([
  [".terraform-version", "1.9.8", "1.9.8"],
  [".terraform-version", "\uFEFFv1.9.8 \r\n\r\n", "1.9.8"],
  [".terraform-version", "# for the old provider\n1.9.8 # see the changelog\n", "1.9.8"],
  [".terraform-version", "1.10.0-rc1\n", "1.10.0-rc1"],
  [".terraform-version", "latest:^1\\.9\\.\n", "~> 1.9.0"],
  [".terraform-version", "latest:^1.9.[0-9]+$\n", undefined],
  [".terraform-version", "min-required\n", undefined],
  [".opentofu-version", ">= 1.8, < 1.10\n", ">= 1.8, < 1.10"],
  [".tool-versions", "terraform-docs 0.19.0\r\nterraform\t1.9.8  1.5.7\r\n", "1.9.8"],
  [".tool-versions", "# terraform 1.5.7\nopentofu 1.9\n", "~> 1.9.0"],
  [".tool-versions", "nodejs 24.0.0\rterraform 1.9.8\r", "1.9.8"],
  [".tool-versions", "terraform system\n", undefined],
])("%s holding %j asks for %s", (name, text, constraint) => {
  expect(read({ [name]: text })).toMatchObject([{ file: name, constraint }]);
});

test("the nearest file counts for each engine, and an empty one does not", () => {
  const files = {
    ".tool-versions": "terraform 1.5.7\nopentofu 1.8.0\n",
    "envs/.opentofu-version": "1.9.0\n",
    "envs/prod/.terraform-version": "\n",
    "envs/test/.terraform-version": "1.9.8\n",
  };
  expect(read(files)).toMatchObject([
    { engine: "tofu", file: "envs/.opentofu-version", line: 1, constraint: "1.9.0" },
    { engine: "terraform", file: ".tool-versions", line: 1, constraint: "1.5.7" },
  ]);
});

test.each([
  [Buffer.from("\uFEFF1.9.8\r\n", "utf16le"), /^\.terraform-version is not UTF-8/],
  ["token = hunter2", /^\.terraform-version:1 names no engine version\. [^=]*$/],
])("a file that cannot be read is refused by name", (content, message) => {
  expect(() => read({ ".terraform-version": content })).toThrow(UserError);
  expect(() => read({ ".terraform-version": content })).toThrow(message);
});
