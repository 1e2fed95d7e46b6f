# Every key that version 1.0 knows.
$schema: https://example.com/plansight.schema.json
exclude: [legacy/**]
targets:
  - dir: app
    name: app
    var-files: [prod.tfvars]
    backend-config: [key=app]
    workspace: prod
    engine: terraform
    environment: production
    env:
      TF_VAR_port: 80
  - dir: net
    name: net:{stem}
    each: envs/*.tfvars
  - dir: dns
    workspaces: [blue, green]
rules:
  no-prior-state: off
  access-widened: error
stateful: [terraform_data]
versioned:
  - { type: terraform_data, attribute: input }
accept-by: [ada, "@grace"]
verify-ignore: ["*.built", "output.built", "*.tags.Built"]
