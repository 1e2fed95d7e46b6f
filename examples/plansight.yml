# The example needs no cloud account, so it names its own counterparts of a database and a launch template.
stateful: [tls_private_key]
versioned:
  - { type: terraform_data, attribute: output }
