import { createFileRoute } from "@tanstack/react-router";
import { robots } from "../features/seo/sitemap.ts";

export const Route = createFileRoute("/robots.txt")({ server: { handlers: { GET: robots } } });
