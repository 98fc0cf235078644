/** The uploader's own download. The id is the secret. */
export function uploadPath(uploadId: string): string {
  return `/files/${uploadId}`;
}

/** The owner's download, behind the login. */
export function ownerFilePath(uploadId: string): string {
  return `/admin/shop/uploads/${uploadId}/file`;
}

/** A request's page, within the dashboard. */
export function quotePagePath(quoteId: string): string {
  return `/quotes/${quoteId}`;
}
