import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { callAdmin } from "../admin-api";

export const GALLERY_KEY = ["shop-gallery"];

export function useModels(): UseQueryResult<GalleryModel[]> {
  return useQuery({
    queryKey: GALLERY_KEY,
    queryFn: async () => (await callAdmin("GET /admin/shop/gallery")).models,
    staleTime: 0,
  });
}

export function useGalleryRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: GALLERY_KEY });
}
