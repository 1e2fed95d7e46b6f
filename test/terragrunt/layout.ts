// The files of a small Terragrunt repository.

export const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';

/** The source stands on line 5. Without `more`, the first input stands on line 8. */
export const unit = (inputs: string, more = "", source = "../../modules//app") =>
  `${INCLUDE}terraform {\n  source = "${source}"\n}\n${more}inputs = {\n  ${inputs}\n}\n`;

export const rootHcl = (address: string, more = "") => `remote_state {
  backend  = "http"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config = {
    address = "${address}/\${path_relative_to_include()}"
  }
}
${more}`;

export const MODULE = `variable "zone" {}
variable "note" {
  default = null
}
resource "terraform_data" "app" {
  triggers_replace = var.zone
  input            = var.note
}
output "id" {
  value = terraform_data.app.id
}
`;

export const stack = (zone: string, source = "${get_repo_root()}/units/app") =>
  `unit "web" {\n  source = "${source}"\n  path   = "web"\n  values = {\n    zone = "${zone}"\n  }\n}\n`;

export const TEMPLATE = unit("zone = values.zone", "", "${get_repo_root()}/modules//app");
