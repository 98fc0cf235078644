import { SOCIAL_NAMES } from "@lbl/domain/content/social";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Icon } from "../../ui/icon.tsx";
import { Logo } from "../../ui/logo.tsx";
import { ContactLinks } from "../contact/contact-links.tsx";

const COLUMNS: Record<string, [name: string, path: string][]> = {
  "Quick Links": [
    ["Home", "/"],
    ["Services", "/services"],
    ["About Us", "/about"],
    ["Order Now", "/order-now"],
    ["Contact", "/contact"],
    ["Return Policy", "/return-policy"],
  ],
  Help: [
    ["Track an order", "/track"],
    ["Terms and Conditions", "/terms-and-conditions"],
    ["Privacy Notice", "/privacy"],
  ],
};

function SocialLinks(): ReactNode {
  const links = new Map<string, unknown>(Object.entries(useShop().website));
  return (
    <p className="mt-3 flex flex-wrap gap-x-5">
      {Object.entries(SOCIAL_NAMES).map(([field, name]) => {
        const href = links.get(field);
        return (
          typeof href === "string" &&
          href && (
            <a
              key={field}
              href={href}
              rel="me noreferrer"
              className="flex items-center gap-1.5 py-1.5 font-semibold hover:underline"
            >
              {name}
              <Icon name="outward" className="size-4 text-mint" />
            </a>
          )
        );
      })}
    </p>
  );
}

export function Footer(): ReactNode {
  const shop = useShop();
  return (
    <footer className="page-end print:hidden">
      <div aria-hidden className="space-y-0.5 pb-0.5 *:h-2 *:rounded-r-full">
        <div className="w-2/5 bg-mint" />
        <div className="w-3/5 bg-sun" />
        <div className="w-4/5 bg-flame" />
      </div>
      <div className="plate">
        <div className="wrap grid grid-cols-2 gap-x-6 gap-y-10 py-12 lg:grid-cols-[2fr_1fr_1fr_1.3fr]">
          <div className="col-span-2 lg:col-span-1">
            <Logo />
            <p className="mt-4 max-w-xs text-mist">
              Professional 3D printing for prototypes, custom parts and small-batch production. Made
              layer by layer in Bloemfontein.
            </p>
            <SocialLinks />
          </div>
          {Object.entries(COLUMNS).map(([title, links]) => (
            <nav key={title} aria-label={title}>
              <h2 className="mb-2 text-lg text-sun">{title}</h2>
              {links.map(([name, path]) => (
                <Link key={path} to={path} className="block w-fit py-1.5 hover:underline">
                  {name}
                </Link>
              ))}
            </nav>
          ))}
          <div className="col-span-2 min-w-0 lg:col-span-1">
            <h2 className="mb-2 text-lg text-sun">Contact</h2>
            <ContactLinks />
            <Link to="/contact" className="button button-outline button-small mt-3">
              Request a Quote
            </Link>
          </div>
        </div>
        {/* The server's year and the shopper's differ for a few hours at New Year. */}
        <p className="wrap pb-8 text-sm text-mist" suppressHydrationWarning>
          {`© ${new Date().getFullYear()} ${shop.name}. All rights reserved.`}
        </p>
      </div>
    </footer>
  );
}
