import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Section } from "../../ui/section.tsx";
import { categoriesQuery, slugOf } from "../catalog/queries.ts";

/** These have a drawing in `public/categories`, shown until the owner gives them a picture. */
const DRAWN = [
  "f1-collection",
  "car-sculptures",
  "star-wars",
  "figurine-collection",
  "phone-stand",
];

function drawing(name: string): ReactNode {
  const slug = slugOf(name);
  if (!DRAWN.includes(slug)) return undefined;
  return (
    <img
      src={`/categories/${slug}.svg`}
      alt=""
      width={160}
      height={160}
      className="w-full rounded-2xl"
    />
  );
}

export function CategoryGrid(): ReactNode {
  const categories = useQuery(categoriesQuery).data?.categories ?? [];
  return (
    <Section title="Shop by Category">
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 sm:gap-4 lg:grid-cols-6">
        {categories.map(({ handle, name, image_url }) => (
          <Link
            key={handle}
            to="/category/$slug"
            params={{ slug: handle }}
            className="group rounded-3xl border border-line bg-white p-2 text-center hover:border-edge"
          >
            <Picture
              url={image_url}
              alt=""
              size="tile"
              fallback={drawing(name)}
              className="w-full rounded-2xl"
            />
            <h3 className="px-1 pt-3 pb-2 leading-tight group-hover:underline">{name}</h3>
          </Link>
        ))}
        <Link
          to="/products"
          className="flex min-h-32 flex-col justify-between gap-4 rounded-3xl bg-plate p-5 font-display text-xl leading-tight font-bold text-paper hover:bg-plate-light"
        >
          Browse All Products
          <Icon name="arrow" className="size-8 self-end text-sun" />
        </Link>
      </div>
    </Section>
  );
}
