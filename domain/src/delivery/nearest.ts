import type { FoundLocker, LockerSite } from "./locker-schemas.ts";

type Point = [latitude: number, longitude: number];

const EARTH_RADIUS_KM = 6371;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** As the crow flies, by the haversine formula. */
function kilometres([lat1, lon1]: Point, [lat2, lon2]: Point): number {
  const half = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const h =
    half(lat2 - lat1) + Math.cos(radians(lat1)) * Math.cos(radians(lat2)) * half(lon2 - lon1);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(h)));
}

/** Sites with no known position come last. */
export function nearestFirst(sites: LockerSite[], from: Point): FoundLocker[] {
  const away = ({ distance_km }: FoundLocker): number => distance_km ?? Number.MAX_SAFE_INTEGER;
  return sites
    .map((site): FoundLocker => {
      if (site.latitude === null || site.longitude === null) return site;
      const distance = kilometres(from, [site.latitude, site.longitude]);
      return { ...site, distance_km: Math.round(distance * 10) / 10 };
    })
    .sort((a, b) => away(a) - away(b));
}
