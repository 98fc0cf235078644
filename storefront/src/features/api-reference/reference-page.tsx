import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Fields } from "./fields.tsx";
import { FIELD_LISTS, OperationDetails } from "./operation.tsx";
import { openApiQuery } from "./queries.ts";

const anchorOf = (title: string): string => title.toLowerCase().replace(/\W+/g, "-");

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section id={anchorOf(title)} className="mt-10 scroll-mt-24">
      <h2 className="mb-2 text-2xl">{title}</h2>
      {children}
    </section>
  );
}

/** Shows `/openapi.json`, and so has no facts of its own. */
export function ReferencePage(): ReactNode {
  const { info, tags, paths, webhooks, components } = useSuspenseQuery(openApiQuery).data;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );
  const titles = [...tags.map(({ name }) => name), "Webhooks", "Types"];

  return (
    <div className="wrap grid grid-cols-1 items-start gap-x-16 gap-y-6 pt-8 sm:pt-12 lg:grid-cols-[minmax(0,1fr)_16rem]">
      <header>
        <h1 className="text-title">API reference</h1>
        <ul className="mt-4 list-disc space-y-1 pl-5 text-muted">
          {info.description.split("\n\n").map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
        <p className="mt-3">
          <a href="/openapi.json" className="link">
            Open as OpenAPI 3.1
          </a>
        </p>
      </header>
      <nav
        aria-label="Contents"
        className="card columns-2 lg:sticky lg:top-24 lg:row-span-2 lg:columns-1"
      >
        {titles.map((title) => (
          <a
            key={title}
            href={`#${anchorOf(title)}`}
            className="block py-1 text-sm font-semibold hover:underline"
          >
            {title}
          </a>
        ))}
      </nav>
      <div className="-mt-8">
        {tags.map(({ name }) => (
          <Part key={name} title={name}>
            {operations
              .filter(({ operation }) => operation.tags?.includes(name))
              .map((route) => (
                <OperationDetails key={route.operation.operationId} {...route} />
              ))}
          </Part>
        ))}
        <Part title="Webhooks">
          {Object.entries(webhooks).map(([name, { post }]) => (
            <OperationDetails key={name} method="post" path="your address" operation={post} />
          ))}
        </Part>
        <Part title="Types">
          {Object.entries(components.schemas).map(([name, schema]) => (
            <details key={name} className="border-b border-line">
              <summary className="cursor-pointer py-3 font-bold marker:text-muted hover:bg-sand">
                {name}
              </summary>
              {/* A link to what is inside a closed `details` opens it. */}
              <div id={`type-${name}`} className={`scroll-mt-36 pb-4 pl-4 ${FIELD_LISTS}`}>
                <Fields schema={schema} />
              </div>
            </details>
          ))}
        </Part>
      </div>
    </div>
  );
}
