/** What a quote can be asked for. Each but the last is also an anchor on the Services page. */
export const SERVICE_TITLES = {
  "custom-printing": "Custom 3D Printing",
  prototyping: "Rapid Prototyping",
  production: "Small Batch Production",
  design: "3D Design Services",
  other: "Other",
} as const;

export type Service = keyof typeof SERVICE_TITLES;

// Object.keys forgets the keys of the literal above.
export const SERVICE_IDS = Object.keys(SERVICE_TITLES) as [Service, ...Service[]];
