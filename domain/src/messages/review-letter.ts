import type { OwnerReview } from "../review/schemas.ts";
import type { Letter } from "./email-layout.ts";

export function reviewLetter(
  { name, stars, text, product_title, reference, photo_url }: OwnerReview,
  dashboard: string,
): Letter {
  const heading = `${stars} of 5 stars for ${product_title}`;
  return {
    subject: `New review: ${heading}`,
    heading,
    blocks: [
      {
        paragraph: `${name} reviewed it, from order ${reference}${photo_url ? ", with a photo" : ""}.`,
      },
      ...text
        .split("\n")
        .filter(Boolean)
        .map((paragraph) => ({ paragraph })),
      { button: "Reply or hide it", url: `${dashboard}/reviews` },
    ],
  };
}
