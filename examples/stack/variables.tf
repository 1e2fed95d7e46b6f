variable "domain" {
  description = "The internal domain that the certificate authority signs for."
  type        = string
}

variable "ca_curve" {
  description = "The elliptic curve of the certificate authority's key."
  type        = string
}

variable "worker_image" {
  description = "The container image that new workers start from."
  type        = string
}

variable "workers" {
  description = "How many workers may join."
  type        = number
}
