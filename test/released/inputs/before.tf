locals {
  token = sensitive("first-Secret-0123456789")
}

resource "terraform_data" "updated" {
  input = { size = 1, names = ["a", "b", "c"], "odd key" = true, built = "monday", text = "one\ntwo\n" }
}

resource "terraform_data" "json" {
  input = jsonencode({ b = 1, a = [1.5, null] })
}

resource "terraform_data" "hidden" {
  input = { size = 1, token = local.token, password = "first-Password-0123" }
}

resource "terraform_data" "replaced" {
  triggers_replace = 1
}

resource "terraform_data" "deleted" {
  input = "é"
}

resource "terraform_data" "forgotten" {}

resource "terraform_data" "old_name" {}

resource "terraform_data" "counted" {
  count = 1
  input = 1
}

output "plain" {
  value = 1
}

output "secret" {
  value     = local.token
  sensitive = true
}

output "built" {
  value = "monday"
}

output "gone" {
  value = ["a"]
}
