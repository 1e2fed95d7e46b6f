export interface Versioned {
  /** A version is published when one of these changes or turns unknown. None stands for any update. */
  readonly signs: readonly string[];
  /** An attribute that must be true. */
  readonly onlyWith?: string;
  /** They turn unknown with a mere change of tags, which publishes nothing. */
  readonly withTags?: readonly string[];
}

/** The types that publish versions, but for `coderd_template`, which holds a list of them. `versioned` adds more. */
export const VERSIONED_TYPES: ReadonlyMap<string, Versioned> = new Map(
  Object.entries({
    aws_ecs_task_definition: { signs: ["revision"] },
    aws_iam_policy: { signs: ["policy"] },
    aws_lambda_function: { signs: ["version"], onlyWith: "publish" },
    aws_lambda_layer_version: { signs: ["version"] },
    aws_launch_template: { signs: ["latest_version", "description"], withTags: ["latest_version", "default_version"] },
    aws_secretsmanager_secret_version: { signs: ["version_id"] },
    aws_ssm_document: { signs: ["content"] },
    aws_ssm_parameter: { signs: ["version", "value", "insecure_value", "value_wo_version"] },
    azurerm_key_vault_secret: { signs: ["value", "value_wo_version"] },
    google_secret_manager_regional_secret_version: { signs: ["version"] },
    google_secret_manager_secret_version: { signs: ["version"] },
    helm_release: { signs: [] },
  }),
);
