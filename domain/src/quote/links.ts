/** The uploader's own download. The id is the secret. */
export function uploadPath(uploadId: string): string {
  return `/files/${uploadId}`;
}

/** A small picture of the model, in a colour of the palette. */
export function uploadPicturePath(uploadId: string, color?: string | null): string {
  return `${uploadPath(uploadId)}/picture${color ? `?color=${encodeURIComponent(color)}` : ""}`;
}

/** The triangles that the server measured, as an STL. */
export function uploadMeshPath(uploadId: string): string {
  return `${uploadPath(uploadId)}/mesh`;
}

/** The same in millimetres, turned as it was for a price with these settings. */
export function turnedMeshPath(
  uploadId: string,
  { quality = "standard", scale, unit }: { quality?: string; scale: number; unit: string },
): string {
  return `${uploadMeshPath(uploadId)}?orient=auto&quality=${quality}&scale=${scale}&unit=${unit}`;
}

/** The owner's download, behind the login. */
export function ownerFilePath(uploadId: string): string {
  return `/admin/shop/uploads/${uploadId}/file`;
}

/** A request's page, within the dashboard. */
export function quotePagePath(quoteId: string): string {
  return `/quotes/${quoteId}`;
}

export function quotationFormPath(quoteId: string): string {
  return `${quotePagePath(quoteId)}/quotation`;
}

/** What opens a quotation. Without a revision, it is the latest. */
export interface QuotationAccess {
  id: string;
  key: string;
  revision?: number;
}

export function quotationPath({ id, key, revision }: QuotationAccess): string {
  return `/quotation/${id}?key=${key}${revision ? `&revision=${revision}` : ""}`;
}

export function quotationPdfPath({ id, key, revision }: Required<QuotationAccess>): string {
  return `/quotations/${id}/${revision}?key=${key}`;
}
