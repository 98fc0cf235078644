import type { Gallery, GalleryModel } from "@lbl/domain/gallery/schemas";
import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { adminApi } from "../admin-api";

export const GALLERY = "/admin/shop/gallery";
export const GALLERY_KEY = ["shop-gallery"];

export function useModels(): UseQueryResult<GalleryModel[]> {
  return useQuery({
    queryKey: GALLERY_KEY,
    queryFn: async () => (await adminApi.get<Gallery>(GALLERY)).models,
    staleTime: 0,
  });
}

export function useGalleryRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: GALLERY_KEY });
}
