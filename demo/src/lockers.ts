import type { LockerSite } from "@lbl/domain/delivery/locker-schemas";

/** Code, name, street and suburb, town, postal code. The places are real; the lockers are invented. */
const SITES = [
  ["CG9001", "Sample Centre Westdene", "1 Sample Street, Westdene", "Bloemfontein", "9301"],
  ["CG9002", "Sample Garage Pellissier", "22 Example Road, Pellissier", "Bloemfontein", "9301"],
  [
    "CG9003",
    "Sample Mall Langenhoven Park",
    "5 Practice Avenue, Langenhoven Park",
    "Bloemfontein",
    "9330",
  ],
  ["CG9004", "Sample Square Welkom", "18 Sample Way, Welkom Central", "Welkom", "9459"],
  ["CG9005", "Sample Corner Rosebank", "40 Example Avenue, Rosebank", "Johannesburg", "2196"],
  ["CG9006", "Sample Plaza Soweto", "7 Practice Street, Orlando West", "Johannesburg", "1804"],
  ["CG9007", "Sample Centre Hatfield", "112 Sample Street, Hatfield", "Pretoria", "0083"],
  ["CG9008", "Sample Market Gardens", "3 Example Lane, Gardens", "Cape Town", "8001"],
  ["CG9009", "Sample Garage Die Boord", "9 Practice Road, Die Boord", "Stellenbosch", "7613"],
  ["CG9010", "Sample Centre Musgrave", "61 Sample Road, Musgrave", "Durban", "4001"],
  ["CG9011", "Sample Park Walmer", "14 Example Drive, Walmer", "Gqeberha", "6070"],
  ["CG9012", "Sample Square Bendor", "27 Practice Drive, Bendor", "Polokwane", "0699"],
] as const;

/** Latitude and longitude, roughly where each suburb is. */
const POSITIONS: Record<(typeof SITES)[number][0], [number, number]> = {
  CG9001: [-29.1, 26.21],
  CG9002: [-29.16, 26.16],
  CG9003: [-29.09, 26.16],
  CG9004: [-27.98, 26.73],
  CG9005: [-26.15, 28.04],
  CG9006: [-26.24, 27.91],
  CG9007: [-25.75, 28.24],
  CG9008: [-33.93, 18.41],
  CG9009: [-33.95, 18.85],
  CG9010: [-29.85, 31],
  CG9011: [-33.98, 25.58],
  CG9012: [-23.88, 29.48],
};

export const SAMPLE_LOCKERS: LockerSite[] = SITES.map(
  ([code, name, street, town, postal_code]) => ({
    code,
    name,
    address: `${street}, ${town}, ${postal_code}`,
    town,
    postal_code,
    hours: name.includes("Garage") ? "Open 24 hours" : "Mon-Fri 08:00-18:00, Sat 08:00-13:00",
    latitude: POSITIONS[code][0],
    longitude: POSITIONS[code][1],
  }),
);
