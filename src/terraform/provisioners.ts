import type { Block, Body } from "./hcl/syntax.ts";
import { asTraversal, findBlocks, literalString } from "./hcl/walk.ts";

/** The provisioners of a `resource` or `removed` block that run when its object is created, or destroyed. */
export function listProvisioners(body: Body, event: "create" | "destroy"): Block[] {
  return findBlocks(body, "provisioner").filter(({ attributes }) => {
    const when = attributes.get("when")?.value;
    return (when ? (asTraversal(when)?.join() ?? literalString(when)) : "create") === event;
  });
}
