terraform {
  required_version = ">= 99.0"
}
variable "zone" {}
variable "backups" {
  default = 1
}
