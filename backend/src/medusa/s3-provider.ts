import type { S3Client } from "@aws-sdk/client-s3";
import type { IFileProvider } from "@medusajs/framework/types";
import medusaS3 from "@medusajs/medusa/file-s3";

// Medusa exports its provider in a list that leaves out the type.
export const MedusaS3 = medusaS3.services[0] as new (...args: unknown[]) => IFileProvider;

/** The provider's own client, which Medusa keeps protected. */
export function clientOf(provider: object): S3Client {
  return (provider as { client_: S3Client }).client_;
}
