variable "size" {}
variable "backups" {
  default = 7
}
output "name" {
  value = "a"
}
