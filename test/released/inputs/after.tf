locals {
  token = sensitive("other-Secret-0123456789")
}

resource "terraform_data" "updated" {
  input = { size = 2, names = ["a", "c", "d"], "odd key" = false, built = "tuesday", text = "one\nthree\n" }
}

resource "terraform_data" "json" {
  input = jsonencode({ b = 2, a = [1.5, null, 12345678901234567890] })
}

resource "terraform_data" "hidden" {
  input = { size = 2, token = local.token, password = "other-Password-0123" }
}

resource "terraform_data" "replaced" {
  triggers_replace = 2
}

resource "terraform_data" "created" {
  for_each = toset(["a", "b"])
  input    = { id = terraform_data.replaced.id, token = local.token }
}

removed {
  from = terraform_data.forgotten
  lifecycle {
    destroy = false
  }
}

resource "terraform_data" "new_name" {}

moved {
  from = terraform_data.old_name
  to   = terraform_data.new_name
}

resource "terraform_data" "counted" {
  input = 2
}

resource "terraform_data" "imported" {}

import {
  to = terraform_data.imported
  id = "existing"
}

output "plain" {
  value = { size = 2 }
}

output "secret" {
  value     = local.token
  sensitive = true
}

output "built" {
  value = "tuesday"
}

output "later" {
  value = terraform_data.replaced.id
}
