import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/engine/checkout/journal.ts
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
function beginChange(journal, change) {
  if (!journal) return () => undo(change);
  const file = join(journal, `${randomUUID()}.json`);
  fs.writeFileSync(`${file}.partial`, JSON.stringify(change));
  fs.renameSync(`${file}.partial`, file);
  return () => {
    undo(change);
    fs.rmSync(file, { force: true });
  };
}
function undoJournal(journal, kill) {
  const names = fs.existsSync(journal) ? fs.readdirSync(journal).filter((name) => name.endsWith(".json")) : [];
  const changes = names.map((name) => JSON.parse(fs.readFileSync(join(journal, name), "utf8")));
  for (const change of changes) if (change.kind === "process") kill?.(change.pid);
  for (const change of changes) {
    const mayHoldEdits = !kill && change.kind === "lock-file" && change.expected === void 0;
    if (!mayHoldEdits) undo(change);
  }
  fs.rmSync(journal, { recursive: true, force: true });
}
function backUpLockFile(journal, path, expected) {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  const original = stats?.isSymbolicLink() ? { link: fs.readlinkSync(path) } : { base64: readPlainFile(path, "base64"), mode: stats?.mode };
  return beginChange(journal, { kind: "lock-file", path, original, expected });
}
function readPlainFile(path, encoding = "utf8") {
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(path, encoding) : void 0;
}
function writePlainFile(path, text, encoding = "utf8") {
  if (text !== void 0 && text === readPlainFile(path, encoding)) return;
  fs.rmSync(path, { force: true });
  if (text !== void 0) fs.writeFileSync(path, text, encoding);
}
function undo(change) {
  if (change.kind === "process" || !fs.existsSync(dirname(change.path))) return;
  const { path } = change;
  if (change.kind === "folder") {
    fs.rmSync(path, { recursive: true, force: true });
    return;
  }
  if (change.kind === "link") {
    if (fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(path);
    if (change.madeFolder && fs.readdirSync(dirname(path)).length === 0) fs.rmdirSync(dirname(path));
    return;
  }
  const { expected, original } = change;
  if (expected !== void 0 && (readPlainFile(path) || expected) !== expected) return;
  writePlainFile(path, original.base64, "base64");
  if (original.link !== void 0) fs.symlinkSync(original.link, path);
  if (original.mode !== void 0 && original.mode !== fs.lstatSync(path).mode) fs.chmodSync(path, original.mode);
}

export {
  beginChange,
  undoJournal,
  backUpLockFile,
  readPlainFile,
  writePlainFile
};
