domain       = "internal.example.com"
ca_curve     = "P256"
worker_image = "node:22"
workers      = 3
