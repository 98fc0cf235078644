/** What a file can hold that its triangles do not show, and what the customer is told of each. */
export const DOUBTS = {
  negative_shapes:
    "The project has negative shapes, which are not shown here and make the estimate less sure. We will check it in a slicer.",
  below_bed:
    "The project sinks the model into the bed. The estimate is for the part above it, and we will check that with you.",
  unread_extension:
    "The 3MF uses a feature that we can't measure, such as a beam lattice, so the estimate may leave part of it out. Export it as an STL for a firm price.",
  incomplete_step:
    "Some of the STEP file's shapes are missing or could not be read, so the estimate may be wrong. Export it again for a firm price.",
  repeated_parts:
    "The ZIP seems to hold one part in more than one file, and the estimate counts each. Send only the files to print for a firm price.",
  odd_part:
    "One of its parts is tiny, or thinner than a line of plastic, so the estimate may leave it out. It may be drawn in another unit, or have no inside.",
  assembly:
    "The file's separate parts rest on or in each other. The estimate is for printing them as one piece, and we will check that with you.",
} as const;

export type Doubt = keyof typeof DOUBTS;

// Object.keys forgets that they are these names.
export const DOUBT_CODES = Object.keys(DOUBTS) as Doubt[];
